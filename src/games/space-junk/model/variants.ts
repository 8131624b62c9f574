import type { LevelOption } from '../../../core/model.ts';
import { t } from '../../../core/words.ts';
import { type Level, MIN_MASS } from './level.ts';
import { missileMass } from './missile.ts';
import type { Motion } from './state.ts';

const HARD_HEALTH = 100;

export const options: readonly LevelOption<Level>[] = [
  {
    id: 'hard',
    label: t('Hard'),
    description: t('Start with {health} health.', { health: HARD_HEALTH }),
    apply: (level) => ({
      ...level,
      ship: { ...level.ship, health: Math.min(level.ship.health, HARD_HEALTH) },
    }),
  },
  {
    id: 'realistic',
    label: t('Realistic propellant'),
    description: t('Light, very fast exhaust.'),
    apply: (level) => {
      const perBurn = (level.missile.mass - missileMass(level, 0)) / level.missile.fuel;
      return { ...level, propellant: { ...level.propellant, mass: Math.max(MIN_MASS, perBurn) } };
    },
  },
];

/** Groups are laid out relative to the placed bodies, so they gain the velocity too. */
export function boost(level: Level, vx: number, vy: number): Level {
  const boosted = <Body extends Motion>(body: Body): Body => ({
    ...body,
    vx: body.vx + vx,
    vy: body.vy + vy,
  });
  return { ...level, ship: boosted(level.ship), bodies: level.bodies.map(boosted) };
}
