import type { JSX } from 'preact';
import { device } from '../../../platform/input/device.ts';
import { PromptText } from '../../../ui/prompt.tsx';
import { Legend, type LegendItem, SpriteIcon } from '../../../ui/sprite-icon.tsx';
import type { Briefing, Ending } from '../../view-contract.ts';
import { waveOf } from '../model/arrivals.ts';
import { roundOf } from '../model/rounds.ts';
import { type Level, PICKUPS } from '../model/schema.ts';
import type { Loss, State } from '../model/state.ts';
import { bossPortrait } from './art/bosses.ts';
import { bubbleSprite, DRIFTER_ICON, SHELL_ICON } from './art/bubbles.ts';
import { FIXTURE_ICONS } from './art/fixtures.ts';
import { PICKUP_LOOKS, pickupSprite } from './art/pickups.ts';
import { pipPortrait } from './art/pip.ts';

const BANNER_SECONDS = 2;
const MOST_LEGEND_ITEMS = 4;
const LOSSES: Record<Loss, string> = {
  lives: 'You ran out of lives!',
  time: 'You ran out of time!',
  crushed: 'You ran out of room!',
};
const PORTRAITS = { won: pipPortrait('happy'), lost: pipPortrait('hurt') };

/** What this level holds, the least familiar first. */
function legendOf({ bosses, bubbles, blocks, doors, belts, pickups, spikes }: Level): LegendItem[] {
  const offered = [...pickups.map(({ kind }) => kind), ...[...bubbles, ...blocks].map(({ holds }) => holds)];
  const items = [
    bosses.length > 0 && {
      sprite: bossPortrait(bosses[0].look),
      name: 'Boss',
      text: `Hit it ${bosses[0].health} times`,
    },
    bubbles.some(({ floats }) => floats) && {
      sprite: DRIFTER_ICON,
      name: 'Drifter',
      text: 'It floats in straight lines',
    },
    bubbles.some(({ armour }) => armour) && {
      sprite: SHELL_ICON,
      name: 'Shell',
      text: 'Each hit knocks off a gold stud',
    },
    spikes && { sprite: FIXTURE_ICONS.spikes, name: 'Spikes', text: 'They pop bubbles for you' },
    belts.length > 0 && { sprite: FIXTURE_ICONS.belt, name: 'Belt', text: 'It carries you along' },
    doors.length > 0 && {
      sprite: FIXTURE_ICONS.door,
      name: 'Door',
      text: 'Pop the bubbles beside it to open it',
    },
    ...PICKUPS.filter((kind) => offered.includes(kind)).map((kind) => {
      return { sprite: pickupSprite(kind), name: PICKUP_LOOKS[kind].name, text: PICKUP_LOOKS[kind].effect };
    }),
    blocks.some(({ breakable }) => breakable) && {
      sprite: FIXTURE_ICONS.brick,
      name: 'Brick',
      text: 'One shot breaks it',
    },
    blocks.some(({ breakable }) => !breakable) && {
      sprite: FIXTURE_ICONS.steel,
      name: 'Steel',
      text: 'It stops your shots',
    },
    { sprite: bubbleSprite(325), name: 'Bubble', text: 'Shoot it, don’t touch it' },
  ];
  return items.filter((item) => item !== false).slice(0, MOST_LEGEND_ITEMS);
}

function controlLines(players: number): string[] {
  if (device.value === 'touch') return ['One thumb moves, the other fires.'];
  if (players > 1)
    return ['Player 1: {left} {right} move, {fire} fires', 'Player 2: {left2} {right2} move, {fire2} fires'];
  if (device.value === 'gamepad') return ['{left} {right} move, {fire} fires'];
  return ['{left} {right} or {left2} {right2} move, {fire} or {fire2} fires'];
}

function Instructions({ level }: { level: Level }): JSX.Element {
  return (
    <>
      <Legend items={legendOf(level)} />
      <p class="bubble-keys">
        {controlLines(level.players).map((text) => (
          <PromptText key={text} text={text} />
        ))}
      </p>
    </>
  );
}

export function briefing(level: Level, state: State): Briefing {
  if (state.stage > 0) return { title: `Level ${roundOf(level, state)}!`, bannerSeconds: BANNER_SECONDS };
  return { title: level.name, body: <Instructions level={level} /> };
}

export function ending(level: Level, state: State): Ending {
  const { outcome } = state;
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
