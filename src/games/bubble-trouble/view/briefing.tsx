import type { JSX } from 'preact';
import { device } from '../../../platform/input/device.ts';
import { PromptText } from '../../../ui/prompt.tsx';
import { SpriteIcon } from '../../../ui/sprite-icon.tsx';
import type { Briefing, Ending, Party, Thing } from '../../view-contract.ts';
import { waveOf } from '../model/arrivals.ts';
import { SEAT_SUFFIXES } from '../model/input.ts';
import { hasOwnLives } from '../model/lives.ts';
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
  lives: 'You ran out of lives!',
  time: 'You ran out of time!',
  crushed: 'You ran out of room!',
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
      name: 'Boss',
      text: `Hit it ${bosses[0].health} times`,
    },
    ...CREATURES.filter((kind) => creatures.some((creature) => creature.kind === kind)).map((kind) => {
      return {
        id: kind,
        sprite: creaturePortrait(kind),
        name: CREATURE_LOOKS[kind].name,
        text: CREATURE_LOOKS[kind].effect,
      };
    }),
    platforms.some(({ bridge }) => bridge) && {
      id: 'bridge',
      sprite: FIXTURE_ICONS.bridge,
      name: 'Bridge',
      text: 'It holds you, but not bubbles',
    },
    ladders.length > 0 && {
      id: 'ladder',
      sprite: FIXTURE_ICONS.ladder,
      name: 'Ladder',
      text: 'Climb it. Step off to drop',
    },
    bubbles.some(({ floats }) => floats) && {
      id: 'drifter',
      sprite: DRIFTER_ICON,
      name: 'Drifter',
      text: 'It floats in straight lines',
    },
    bubbles.some(({ armour }) => armour) && {
      id: 'shell',
      sprite: SHELL_ICON,
      name: 'Shell',
      text: 'Each hit knocks off a gold stud',
    },
    spikes && {
      id: 'spikes',
      sprite: FIXTURE_ICONS.spikes,
      name: 'Spikes',
      text: 'They pop bubbles for you',
    },
    belts.length > 0 && {
      id: 'belt',
      sprite: FIXTURE_ICONS.belt,
      name: 'Belt',
      text: 'It carries you along',
    },
    doors.length > 0 && {
      id: 'door',
      sprite: FIXTURE_ICONS.door,
      name: 'Door',
      text: 'Pop the bubbles beside it to open it',
    },
    ...PICKUPS.filter((kind) => offered.includes(kind)).map((kind) => {
      return {
        id: kind,
        sprite: pickupSprite(kind),
        name: PICKUP_LOOKS[kind].name,
        text: PICKUP_LOOKS[kind].effect,
      };
    }),
    blocks.some(({ breakable }) => breakable) && {
      id: 'brick',
      sprite: FIXTURE_ICONS.brick,
      name: 'Brick',
      text: 'One shot breaks it',
    },
    blocks.some(({ breakable }) => !breakable) && {
      id: 'steel',
      sprite: FIXTURE_ICONS.steel,
      name: 'Steel',
      text: 'It stops your shots',
    },
    { id: 'bubble', sprite: bubbleSprite(325), name: 'Bubble', text: 'Shoot it, don’t touch it' },
  ];
  return items.filter((item) => item !== false);
}

function controlLines(level: Level, party?: Party): string[] {
  const seats = seatsHere(level, party);
  const climbs = level.ladders.length > 0;
  const help =
    level.players > 1 && hasOwnLives(level) && !level.versus
      ? ['Stand by a fallen friend to bring them back.']
      : [];
  if (device.value === 'touch')
    return [`One thumb moves${climbs ? ' and climbs' : ''}, the other fires.`, ...help];
  const line = (suffix: string): string => {
    const fire =
      climbs || device.value === 'gamepad' ? `{fire${suffix}}` : `{up${suffix}} or {fire${suffix}}`;
    return `{left${suffix}} {right${suffix}} move, ${climbs ? `{up${suffix}} {down${suffix}} climb, ` : ''}${fire} fires`;
  };
  if (seats.length === 1) return [line(''), ...help];
  return [...seats.map((seat, i) => `${nameOfPlayer(level, seat)}: ${line(SEAT_SUFFIXES[i])}`), ...help];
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
      title: state.roundWinner < 0 ? 'A draw! Again!' : `Round ${state.stage + 1}!`,
      bannerSeconds: BANNER_SECONDS,
    };
  if (state.stage > 0) return { title: `Level ${roundOf(level, state)}!`, bannerSeconds: BANNER_SECONDS };
  return {
    title: level.name,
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

function endingOf(level: Level, state: State, party?: Party): Ending {
  const { outcome, roundWinner } = state;
  if (outcome === 'beaten' || (outcome === 'won' && level.versus))
    return {
      title: `${nameOfPlayer(level, roundWinner, party)} wins!`,
      art: <SpriteIcon sprite={CHAMPIONS[roundWinner]} size={84} />,
    };
  if (outcome === 'won' || outcome === 'playing') {
    const title = level.rounds
      ? 'You cleared every level!'
      : level.bosses.length > 0
        ? 'Boss beaten!'
        : 'All clear!';
    return { title, art: <SpriteIcon sprite={PORTRAITS.won} size={84} /> };
  }
  const reached = level.panic
    ? ` on wave ${waveOf(level.panic, state)}`
    : level.rounds
      ? ` on level ${roundOf(level, state)}`
      : '';
  return {
    title: LOSSES[outcome],
    text: `Game over${reached}`,
    art: <SpriteIcon sprite={PORTRAITS.lost} size={84} />,
  };
}
