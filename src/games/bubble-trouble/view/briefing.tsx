import type { JSX } from 'preact';
import { shownText, t, tIn } from '../../../core/words.ts';
import { device } from '../../../platform/input/device.ts';
import { PromptText } from '../../../ui/prompt.tsx';
import { SpriteIcon } from '../../../ui/sprite-icon.tsx';
import type { Briefing, Ending, Party, Thing } from '../../view-contract.ts';
import { waveOf } from '../model/arrivals.ts';
import { SEAT_SUFFIXES } from '../model/input.ts';
import { hasOwnLives } from '../model/lives.ts';
import { CREATURE_NAMES, PICKUP_NAMES } from '../model/names.ts';
import { roundOf } from '../model/rounds.ts';
import { CREATURES, type Level, PICKUPS } from '../model/schema.ts';
import type { Loss, State } from '../model/state.ts';
import { bossPortrait } from './art/bosses.ts';
import { bubbleSprite, DRIFTER_ICON, SHELL_ICON } from './art/bubbles.ts';
import { CREATURE_LOOKS, creaturePortrait } from './art/creatures.ts';
import { FIXTURE_ICONS } from './art/fixtures.ts';
import { PICKUP_LOOKS, pickupSprite } from './art/pickups.ts';
import { pipPortrait } from './art/pip.ts';
import { isAlone } from './lessons.ts';
import { nameOfPlayer, PLAYER_LOOKS, seatsHere } from './players.ts';
import { Standings } from './standings.tsx';

const BANNER_SECONDS = 2;
const LOSSES: Record<Exclude<Loss, 'beaten'>, string> = {
  lives: t('You ran out of lives!'),
  time: t('You ran out of time!'),
  crushed: t('You ran out of room!'),
};
const PORTRAITS = { won: pipPortrait('happy'), lost: pipPortrait('hurt') };
const CHAMPIONS = PLAYER_LOOKS.map((look) => pipPortrait('happy', look));

/** What this level holds, the least familiar first. */
function thingsIn(level: Level): Thing[] {
  const { bosses, bubbles, blocks, doors, belts, pickups, spikes, creatures, platforms, ladders } = level;
  const offered = [...pickups.map(({ kind }) => kind), ...[...bubbles, ...blocks].map(({ holds }) => holds)];
  const items = [
    bosses.length > 0 && {
      id: `boss-${bosses[0].look}`,
      sprite: bossPortrait(bosses[0].look),
      name: t('Boss'),
      text: t('Hit it {count, plural, one {once} other {# times}}', { count: bosses[0].health }),
    },
    ...CREATURES.filter((kind) => creatures.some((creature) => creature.kind === kind)).map((kind) => {
      return {
        id: kind,
        sprite: creaturePortrait(kind),
        name: CREATURE_NAMES[kind],
        text: CREATURE_LOOKS[kind].effect,
      };
    }),
    platforms.some(({ bridge }) => bridge) && {
      id: 'bridge',
      sprite: FIXTURE_ICONS.bridge,
      name: t('Bridge'),
      text: t('It holds you, but not bubbles'),
    },
    ladders.length > 0 && {
      id: 'ladder',
      sprite: FIXTURE_ICONS.ladder,
      name: t('Ladder'),
      text: t('Climb it. Step off to drop'),
    },
    bubbles.some(({ floats }) => floats) && {
      id: 'drifter',
      sprite: DRIFTER_ICON,
      name: tIn('bubble', 'Drifter'),
      text: t('It floats in straight lines'),
    },
    bubbles.some(({ armour }) => armour) && {
      id: 'shell',
      sprite: SHELL_ICON,
      name: tIn('bubble', 'Shell'),
      text: t('Each hit knocks off a gold stud'),
    },
    spikes && {
      id: 'spikes',
      sprite: FIXTURE_ICONS.spikes,
      name: t('Spikes'),
      text: t('They pop bubbles for you'),
    },
    belts.length > 0 && {
      id: 'belt',
      sprite: FIXTURE_ICONS.belt,
      name: tIn('conveyor', 'Belt'),
      text: t('It carries you along'),
    },
    doors.length > 0 && {
      id: 'door',
      sprite: FIXTURE_ICONS.door,
      name: t('Door'),
      text: t('Pop the bubbles beside it to open it'),
    },
    ...PICKUPS.filter((kind) => offered.includes(kind)).map((kind) => {
      return {
        id: kind,
        sprite: pickupSprite(kind),
        name: PICKUP_NAMES[kind],
        text: PICKUP_LOOKS[kind].effect,
      };
    }),
    blocks.some(({ breakable }) => breakable) && {
      id: 'brick',
      sprite: FIXTURE_ICONS.brick,
      name: t('Brick'),
      text: t('One shot breaks it'),
    },
    blocks.some(({ breakable }) => !breakable) && {
      id: 'steel',
      sprite: FIXTURE_ICONS.steel,
      name: t('Steel'),
      text: t('It stops your shots'),
    },
    { id: 'bubble', sprite: bubbleSprite(325), name: t('Bubble'), text: t('Shoot it, don’t touch it') },
  ];
  return items.filter((item) => item !== false);
}

function keysLine(suffix: string, climbs: boolean): string {
  const keys = Object.fromEntries(
    ['left', 'right', 'up', 'down', 'fire'].map((id) => [id, `{${id}${suffix}}`]),
  );
  if (climbs) return t('{left} {right} move, {up} {down} climb, {fire} fires', keys);
  return device.value === 'gamepad'
    ? t('{left} {right} move, {fire} fires', keys)
    : t('{left} {right} move, {up} or {fire} fires', keys);
}

function controlLines(level: Level, party?: Party): string[] {
  const seats = seatsHere(level, party);
  const climbs = level.ladders.length > 0;
  const help =
    level.players > 1 && hasOwnLives(level) && !level.versus
      ? [t('Stand by a fallen friend to bring them back.')]
      : [];
  if (device.value === 'touch')
    return [
      climbs ? t('One thumb moves and climbs, the other fires.') : t('One thumb moves, the other fires.'),
      ...help,
    ];
  if (seats.length === 1) return [keysLine('', climbs), ...help];
  return [
    ...seats.map((seat, i) => `${nameOfPlayer(level, seat)}: ${keysLine(SEAT_SUFFIXES[i], climbs)}`),
    ...help,
  ];
}

function WhoHasWhichKeys({ level, party }: { level: Level; party?: Party }): JSX.Element {
  return (
    <p class="bubble-keys">
      {controlLines(level, party).map((text) => (
        <PromptText key={text} text={text} />
      ))}
    </p>
  );
}

export function briefing(level: Level, state: State, party?: Party): Briefing {
  if (state.stage > 0 && level.versus)
    return {
      title: state.roundWinner < 0 ? t('A draw! Again!') : t('Round {number}!', { number: state.stage + 1 }),
      bannerSeconds: BANNER_SECONDS,
    };
  if (state.stage > 0)
    return { title: t('Level {number}!', { number: roundOf(level, state) }), bannerSeconds: BANNER_SECONDS };
  return {
    title: shownText(level.name),
    things: thingsIn(level),
    body: !isAlone(level) && <WhoHasWhichKeys level={level} party={party} />,
  };
}

export function ending(level: Level, state: State, party?: Party): Ending {
  const { title, text, art } = endingOf(level, state, party);
  // A room lists its players' scores itself.
  if (level.players === 1 || party) return { title, text, art };
  return {
    title,
    text,
    art: (
      <>
        {art}
        <Standings level={level} state={state} />
      </>
    ),
  };
}

function gameOver(level: Level, state: State): string {
  if (level.panic) return t('Game over on wave {number}', { number: waveOf(level.panic, state) });
  return level.rounds ? t('Game over on level {number}', { number: roundOf(level, state) }) : t('Game over');
}

function endingOf(level: Level, state: State, party?: Party): Ending {
  const { outcome, roundWinner } = state;
  if (outcome === 'beaten' || (outcome === 'won' && level.versus))
    return {
      title: t('{name} wins!', { name: nameOfPlayer(level, roundWinner, party) }),
      art: <SpriteIcon sprite={CHAMPIONS[roundWinner]} size={84} />,
    };
  if (outcome === 'won' || outcome === 'playing') {
    const title = level.rounds
      ? t('You cleared every level!')
      : level.bosses.length > 0
        ? t('Boss beaten!')
        : t('All clear!');
    return { title, art: <SpriteIcon sprite={PORTRAITS.won} size={84} /> };
  }
  return {
    title: LOSSES[outcome],
    text: gameOver(level, state),
    art: <SpriteIcon sprite={PORTRAITS.lost} size={84} />,
  };
}
