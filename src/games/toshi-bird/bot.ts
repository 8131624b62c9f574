import type { Bot } from '../../core/model.ts';
import { courseOf } from './model/course.ts';
import type { Shot } from './model/flight-state.ts';
import type { Level } from './model/level.ts';
import type { Input, State } from './model/state.ts';
import { nextShot } from './solver/plan.ts';

/** A moment to take aim, as a person needs. */
const AIMING_TICKS = 40;
const FINE_STEP_DEGREES = 0.2;

function botUsing(hungry: boolean): Bot<Level, State, Input> {
  return (level) => {
    let plan: Shot | 'none found' | undefined;
    return ({ stage, flight, progress, clock }) => {
      if (flight) {
        const flaps = typeof plan === 'object' && plan.flapTick === flight.ticks;
        if (flight.outcome !== 'flying') plan = undefined;
        return flaps && plan ? { flap: 1 } : {};
      }
      const course = courseOf(level, stage);
      const fromClock = clock + AIMING_TICKS;
      plan ??=
        nextShot(course, progress, { hungry, fromClock })?.shot ??
        nextShot(course, progress, { hungry, fromClock, stepDegrees: FINE_STEP_DEGREES })?.shot ??
        'none found';
      return plan !== 'none found' && plan.clock === clock
        ? { launch: 1, angle: plan.angle, power: plan.power }
        : {};
    };
  };
}

/** Takes the most forgiving shot. */
export const carefulBot = botUsing(false);

/** Goes out of its way for snacks. */
export const hungryBot = botUsing(true);
