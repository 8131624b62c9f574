import { TICKS_PER_SECOND } from '../../../core/game.ts';
import { SpriteIcon } from '../../../ui/sprite-icon.tsx';
import type { Ending } from '../../view-contract.ts';
import type { Level } from '../model/level.ts';
import type { State } from '../model/state.ts';
import { adriftSprite, victorySprite, wreckSprite } from './art/emblems.ts';
import { clockText } from './hud.tsx';
import { Portrait } from './portrait.tsx';
import { isCrowded } from './scene.ts';

function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}

const LOSSES = {
  damage: { title: 'Ship wrecked', tip: 'Tap the engine gently, and there is less exhaust to fly into.' },
  time: { title: 'Out of time', tip: 'The closer you fly to the sun, the faster you go round.' },
  fuel: { title: 'Out of fuel', tip: 'Drifting is free. Burn once, then watch where the blue line goes.' },
};

function wording(level: Level, state: State): Ending {
  if (state.lostBy === '') {
    const harm = state.damage > 0 ? `${Math.round(state.damage)} damage` : 'not a scratch';
    return {
      title: 'Mission complete',
      text: `${level.planner ? `${state.burns} fuel` : counted(state.burns, 'burn')} and ${harm}.`,
    };
  }
  const { title } = LOSSES[state.lostBy];
  const tip = level.planner ? 'Retry keeps your plan, so you can mend it.' : LOSSES[state.lostBy].tip;
  if (state.goalsAtStart > 0) return { title, text: `${state.goalsLeft} to go. ${tip}` };
  const inBelt = level.belt.outer > 0 ? `${clockText(state.beltTicks / TICKS_PER_SECOND)} in the belt. ` : '';
  return { title, text: `${inBelt}${counted(state.bodies.count - 1, 'object')} in orbit.` };
}

const EMBLEMS = { '': victorySprite, damage: wreckSprite, time: adriftSprite, fuel: adriftSprite };

export function ending(level: Level, state: State): Ending {
  const emblem = (
    <SpriteIcon sprite={EMBLEMS[state.lostBy]} size={Math.min(120, Math.round(innerHeight * 0.15))} />
  );
  return {
    ...wording(level, state),
    art: isCrowded(level) ? <Portrait level={level} state={state} /> : emblem,
  };
}
