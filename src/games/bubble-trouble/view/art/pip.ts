import { type Point, TAU } from '../../../../core/geometry.ts';
import { disc, line, linear, mix, oval, ring, shape } from '../../../../render/paint.ts';
import type { Pen, Sprite } from '../../../../render/sprite.ts';
import { SHOOTER_HEIGHT, SHOOTER_RADIUS } from '../../model/state.ts';
import { ACCENT, DANGER, GOLD, INK } from './palette.ts';

export type Mood = 'calm' | 'blinking' | 'alarmed' | 'hurt' | 'happy';

/** How Pip looks. Shapes are SVG paths in px from the wheel's hub, and stay inside the capsule that bubbles hit. */
export interface PipLook {
  /** Painted over the dome in order, and under the visor. */
  helmet: readonly { path: string; colour: 'trim' | 'shell' | `#${string}` }[];
  visor: string;
  colours: Record<'shell' | 'trim' | 'wheel' | 'visor' | 'eyes', string>;
}

const PIP: PipLook = {
  helmet: [{ path: 'M-15-21h2.5v9H-15zM15-21h-2.5v9H15z', colour: 'trim' }],
  visor: 'M-5-24H5a7 7.2 0 0 1 0 14.4H-5a7 7.2 0 0 1 0-14.4z',
  colours: { shell: '#f7f9ff', trim: ACCENT, wheel: '#39447f', visor: INK, eyes: '#9ff6ff' },
};

export const PIP_LOOKS = {
  pip: PIP,
  // The other players differ in shape too, for those who cannot tell the colours apart.
  friend: {
    ...PIP,
    helmet: [{ path: 'M-14-22.5a15 15 0 0 1 28 0Q0-28-14-22.5z', colour: 'trim' }],
    colours: { ...PIP.colours, trim: '#5ef2c0' },
  },
  third: {
    ...PIP,
    helmet: [{ path: 'M-12-25l3-5l3 5zM12-25l-3-5l-3 5zM-15-17h30v3h-30z', colour: 'trim' }],
    visor: 'M-11-24H11V-15L6-9.6H-6L-11-15z',
    colours: { ...PIP.colours, shell: '#fff0c8', trim: '#ffb52e' },
  },
  fourth: {
    ...PIP,
    helmet: [{ path: 'M-15-5V-17A15 15 0 0 1 0-32V-3z', colour: 'trim' }],
    visor: 'M-11.5-16.8a11.5 8.5 0 1 0 23 0a11.5 8.5 0 1 0-23 0z',
    colours: { ...PIP.colours, trim: '#5aa8ff' },
  },
  ghost: { ...PIP, colours: { ...PIP.colours, trim: '#9aa6d8' } },
} satisfies Record<string, PipLook>;

export interface Pose {
  look: PipLook;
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

function paintWheel(pen: Pen, { look: { colours }, rolled }: Pose): void {
  disc(pen, 0, 0, WHEEL_RADIUS, '#aab6ea');
  disc(pen, 0, 0, WHEEL_RADIUS - 1.2, colours.wheel);
  disc(pen, 0, 0, WHEEL_RADIUS - 4.5, '#dfe5ff');
  for (let spoke = 0; spoke < 5; spoke++) {
    const angle = rolled / WHEEL_RADIUS + (spoke * TAU) / 5;
    oval(pen, 6.2 * Math.cos(angle), 6.2 * Math.sin(angle), 3.2, 1.5, colours.trim, angle);
  }
}

function paintEye(pen: Pen, { mood, look }: Pose, side: number): void {
  const x = side * 4.8;
  if (mood === 'hurt') line(pen, `M${x - 2.2} -2.2l4.4 4.4m0 -4.4l-4.4 4.4`, '#ffd7db', 1.7);
  else if (mood === 'happy') line(pen, `M${x - 2.6} 1.5q2.6 -5.5 5.2 0`, look.colours.eyes, 2);
  else if (mood === 'alarmed') ring(pen, x, 0, 2.9, GOLD, 1.7);
  else oval(pen, x, 0, 2.3, mood === 'blinking' ? 0.6 : 3.5, look.colours.eyes);
}

/**
 * Pip, a robot on one wheel, in px from the point where it meets the floor.
 * Its dome and wheel are the two ends of the capsule that bubbles hit.
 */
export function paintPip(pen: Pen, pose: Pose): void {
  const { look, gaze, lean, recoil, touched } = pose;
  const { colours } = look;
  pen.save();
  pen.translate(0, -WHEEL_RADIUS);
  paintWheel(pen, pose);
  pen.rotate(0.13 * lean);
  pen.translate(0, 3 * recoil);
  const shell = touched ? DANGER : colours.shell;
  const plating = linear(pen, -15, 0, 15, 0, [
    [0, shell],
    [0.55, shell],
    [1, mix(shell, '#4a55a0', 0.5)],
  ]);
  shape(pen, 'M-15 0V-17a15 15 0 0 1 30 0V0Q0 4-15 0z', plating);
  shape(pen, 'M-15 0V-5.5Q0-1.5 15-5.5V0Q0 4-15 0z', colours.trim);
  for (const { path, colour } of look.helmet)
    shape(pen, path, colour === 'trim' || colour === 'shell' ? colours[colour] : colour);
  shape(pen, 'M-5.5-31Q0-33 5.5-31L4-27H-4z', recoil > 0.3 ? GOLD : colours.trim);
  pen.translate(1.6 * lean, 0);
  shape(pen, look.visor, colours.visor);
  pen.translate(0, -16.5);
  line(pen, 'M-8.5-3.5Q-7.5-5.5-4.5-5.7', '#ffffff55', 1.1);
  pen.translate(2.2 * gaze.x, 1.8 * gaze.y);
  for (const side of [-1, 1]) paintEye(pen, pose, side);
  pen.restore();
}

export const AT_EASE: Pose = {
  look: PIP,
  mood: 'calm',
  gaze: { x: 0, y: 0 },
  lean: 0,
  recoil: 0,
  rolled: 0,
  touched: false,
};

export function pipPortrait(mood: Mood, look: PipLook = PIP): Sprite {
  return {
    extent: 1.1,
    paint(pen) {
      pen.translate(0, 1);
      pen.scale(2 / SHOOTER_HEIGHT, 2 / SHOOTER_HEIGHT);
      paintPip(pen, { ...AT_EASE, mood, look });
    },
  };
}
