import type { JSX } from 'preact';
import { t } from '../../../core/words.ts';
import type { GameCard } from '../../view-contract.ts';
import './card.css';

const ACCENT = '#6ef0a4';
const ORBIT = { x: 160, y: 100, a: 122, b: 73.2, e: 0.8 };
const SUN_X = ORBIT.x - ORBIT.a * ORBIT.e;
const SECTORS = 12;

/** Where a planet is after this share of its period, by Kepler's equation. */
function placeAt(share: number): string {
  const mean = 2 * Math.PI * share;
  let anomaly = mean;
  for (let i = 0; i < 30; i++) anomaly = mean + ORBIT.e * Math.sin(anomaly);
  return `${(ORBIT.x - ORBIT.a * Math.cos(anomaly)).toFixed(1)} ${(ORBIT.y - ORBIT.b * Math.sin(anomaly)).toFixed(1)}`;
}

function sector(index: number): string {
  return `M${SUN_X} ${ORBIT.y}L${placeAt(index / SECTORS)}A${ORBIT.a} ${ORBIT.b} 0 0 1 ${placeAt((index + 1) / SECTORS)}z`;
}

/** Equal areas in equal times. */
function Art(): JSX.Element {
  const lines = Array.from({ length: 16 }, (_, i) => `M${20 * i} 0v200M0 ${20 * i}h320`).join('');
  return (
    <svg viewBox="0 0 320 200" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <radialGradient id="lab-card-sun">
        <stop offset="0.16" stop-color="#fff" />
        <stop offset="0.26" stop-color="#ffd166" />
        <stop offset="0.34" stop-color="#ffd166" stop-opacity="0.35" />
        <stop offset="1" stop-color="#ffd166" stop-opacity="0" />
      </radialGradient>
      <path d="M0 0h320v200H0z" fill="#071a22" />
      <path d={lines} stroke={ACCENT} stroke-opacity="0.09" />
      {Array.from({ length: SECTORS }, (_, i) => (
        <path key={i} d={sector(i)} fill={i % 2 ? '#3aa8d8' : ACCENT} fill-opacity={i % 2 ? 0.16 : 0.34} />
      ))}
      <ellipse
        cx={ORBIT.x}
        cy={ORBIT.y}
        rx={ORBIT.a}
        ry={ORBIT.b}
        fill="none"
        stroke={ACCENT}
        stroke-width="1.5"
      />
      <circle cx={SUN_X} cy={ORBIT.y} r="42" fill="url(#lab-card-sun)" />
      <g class="lab-card-planet">
        <path
          d="M0 0h30m-7-5l7 5-7 5"
          fill="none"
          stroke="#fff"
          stroke-width="2.5"
          stroke-linecap="round"
          stroke-linejoin="round"
        />
        <circle r="8" fill="#6ec1ff" stroke="#071a22" stroke-width="2" />
      </g>
    </svg>
  );
}

export const card: GameCard = {
  id: 'lab',
  title: t('Lab'),
  tagline: t('Build your own solar system, and see what makes it go round.'),
  accent: ACCENT,
  firstLevel: 'lab/kepler-periods',
  Art,
};
