import { type Point, TAU } from '../../../../core/geometry.ts';
import { disc, line, linear, mix, oval, ring, shape } from '../../../../render/paint.ts';
import type { Pen, Sprite } from '../../../../render/sprite.ts';
import { SHOOTER_HEIGHT, SHOOTER_RADIUS } from '../../model/state.ts';
import { ACCENT, DANGER, GOLD, INK } from './palette.ts';

export type Mood = 'calm' | 'blinking' | 'alarmed' | 'hurt' | 'happy';

export interface Pose {
  colour: string;
  mood: Mood;
  /** A vector no longer than 1 toward what Pip looks at. */
  gaze: Point;
  /** From −1 to 1. */
  lean: number;
  /** From 1 just after a shot to 0. */
  recoil: number;
  /** How far the wheel has rolled, in px. */
  rolled: number;
  touched: boolean;
}

const WHEEL_RADIUS = SHOOTER_RADIUS - 1;
const EYE_COLOUR = '#9ff6ff';

function paintWheel(pen: Pen, { colour, rolled }: Pose): void {
  disc(pen, 0, 0, WHEEL_RADIUS, '#aab6ea');
  disc(pen, 0, 0, WHEEL_RADIUS - 1.2, '#39447f');
  disc(pen, 0, 0, WHEEL_RADIUS - 4.5, '#dfe5ff');
  for (let spoke = 0; spoke < 5; spoke++) {
    const angle = rolled / WHEEL_RADIUS + (spoke * TAU) / 5;
    oval(pen, 6.2 * Math.cos(angle), 6.2 * Math.sin(angle), 3.2, 1.5, colour, angle);
  }
}

function paintEye(pen: Pen, mood: Mood, side: number): void {
  const x = side * 4.8;
  if (mood === 'hurt') line(pen, `M${x - 2.2} -2.2l4.4 4.4m0 -4.4l-4.4 4.4`, '#ffd7db', 1.7);
  else if (mood === 'happy') line(pen, `M${x - 2.6} 1.5q2.6 -5.5 5.2 0`, EYE_COLOUR, 2);
  else if (mood === 'alarmed') ring(pen, x, 0, 2.9, GOLD, 1.7);
  else oval(pen, x, 0, 2.3, mood === 'blinking' ? 0.6 : 3.5, EYE_COLOUR);
}

/**
 * Pip, a robot on one wheel, in px from the point where it meets the floor.
 * Its dome and wheel are the two ends of the capsule that bubbles hit.
 */
export function paintPip(pen: Pen, pose: Pose): void {
  const { colour, mood, gaze, lean, recoil, touched } = pose;
  pen.save();
  pen.translate(0, -WHEEL_RADIUS);
  paintWheel(pen, pose);
  pen.rotate(0.13 * lean);
  pen.translate(0, 3 * recoil);
  const shell = touched ? DANGER : '#f7f9ff';
  const plating = linear(pen, -15, 0, 15, 0, [
    [0, shell],
    [0.55, shell],
    [1, mix(shell, '#4a55a0', 0.5)],
  ]);
  shape(pen, 'M-15 0V-17a15 15 0 0 1 30 0V0Q0 4-15 0z', plating);
  shape(pen, 'M-15 0V-5.5Q0-1.5 15-5.5V0Q0 4-15 0z', colour);
  shape(pen, 'M-5.5-31Q0-33 5.5-31L4-27H-4z', recoil > 0.3 ? GOLD : colour);
  pen.translate(1.6 * lean, -16.5);
  shape(pen, 'M-5-7.5H5a7 7.2 0 0 1 0 14.4H-5a7 7.2 0 0 1 0-14.4z', INK);
  line(pen, 'M-8.5-3.5Q-7.5-5.5-4.5-5.7', '#ffffff55', 1.1);
  pen.translate(2.2 * gaze.x, 1.8 * gaze.y);
  for (const side of [-1, 1]) paintEye(pen, mood, side);
  pen.restore();
}

export const AT_EASE: Pose = {
  colour: ACCENT,
  mood: 'calm',
  gaze: { x: 0, y: 0 },
  lean: 0,
  recoil: 0,
  rolled: 0,
  touched: false,
};

export function pipPortrait(mood: Mood): Sprite {
  return {
    extent: 1.1,
    paint(pen) {
      pen.translate(0, 1);
      pen.scale(2 / SHOOTER_HEIGHT, 2 / SHOOTER_HEIGHT);
      paintPip(pen, { ...AT_EASE, mood });
    },
  };
}
