import { TICKS_PER_SECOND } from '../../../core/game.ts';
import { t } from '../../../core/words.ts';
import { SpriteIcon } from '../../../ui/sprite-icon.tsx';
import type { Ending } from '../../view-contract.ts';
import type { Level } from '../model/level.ts';
import type { State } from '../model/state.ts';
import { adriftSprite, victorySprite, wreckSprite } from './art/emblems.ts';
import { clockText } from './hud.tsx';
import { Portrait } from './portrait.tsx';
import { isCrowded } from './scene.ts';

function winText({ planner }: Level, { burns, damage: exactDamage }: State): string {
  const damage = Math.round(exactDamage);
  if (exactDamage > 0)
    return planner
      ? t('{burns} fuel and {damage} damage.', { burns, damage })
      : t('{burns, plural, one {# burn} other {# burns}} and {damage} damage.', { burns, damage });
  return planner
    ? t('{burns} fuel and not a scratch.', { burns })
    : t('{burns, plural, one {# burn} other {# burns}} and not a scratch.', { burns });
}

const LOSSES = {
  damage: {
    title: t('Ship wrecked'),
    tip: t('Tap the engine gently, and there is less exhaust to fly into.'),
  },
  time: { title: t('Out of time'), tip: t('The closer you fly to the sun, the faster you go round.') },
  fuel: {
    title: t('Out of fuel'),
    tip: t('Drifting is free. Burn once, then watch where the blue line goes.'),
  },
};

function wording(level: Level, state: State): Ending {
  if (state.lostBy === '') return { title: t('Mission complete'), text: winText(level, state) };
  const { title } = LOSSES[state.lostBy];
  const tip = level.planner ? t('Retry keeps your plan, so you can mend it.') : LOSSES[state.lostBy].tip;
  if (state.goalsAtStart > 0)
    return {
      title,
      text: `${t('{goals, plural, one {# to go} other {# to go}}.', { goals: state.goalsLeft })} ${tip}`,
    };
  const inBelt = t('{time} in the belt.', { time: clockText(state.beltTicks / TICKS_PER_SECOND) });
  const inOrbit = t('{objects, plural, one {# object} other {# objects}} in orbit.', {
    objects: state.bodies.count - 1,
  });
  return { title, text: level.belt.outer > 0 ? `${inBelt} ${inOrbit}` : inOrbit };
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
