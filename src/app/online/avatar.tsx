import type { JSX } from 'preact';
import { hashJson } from '../../core/hash.ts';
import './online.css';

const MARKINGS = [
  'M-10-4h20M-11 1h22M-9 6h18',
  'M-5-4a1 1 0 1 0 .1 0M4 1a2 2 0 1 0 .1 0M-4 5h.1',
  'M-10-3q5-4 10 0t10 0M-10 4q5-4 10 0t10 0',
  'M-4-3v1M4-3v1M-4 4q4 3 8 0',
];

/** A small planet that follows from an id, so that a player is known at a glance under any name. */
export function Avatar({ id }: { id: string }): JSX.Element {
  const bits = Number.parseInt(hashJson(id).slice(0, 7), 16);
  const hue = bits % 360;
  const pick = (shift: number, count: number): number => (bits >> shift) % count;
  const light = `oklch(0.92 0.07 ${hue + 60})`;
  return (
    <svg class="avatar" viewBox="-20 -20 40 40" aria-hidden="true">
      <g transform={`rotate(${pick(10, 70) - 35})`} fill="none" stroke-linecap="round">
        <circle r="13" fill={`oklch(0.76 0.15 ${hue})`} />
        <path d={MARKINGS[pick(17, MARKINGS.length)]} stroke={`oklch(0.5 0.13 ${hue})`} stroke-width="2.4" />
        <path d="M9.2-9.2a13 13 0 0 1-18.4 18.4a19 19 0 0 0 18.4-18.4" fill="#070b1e44" />
        {pick(20, 3) === 0 && <path d="M-13-3c-9 3-7 10 13 10s22-7 13-10" stroke={light} stroke-width="2" />}
        {pick(20, 3) === 1 && <circle cx="13" cy="-12" r="3.2" fill={light} />}
      </g>
    </svg>
  );
}
