import type { JSX } from 'preact';
import { t } from '../../../core/words.ts';
import type { GameCard } from '../../view-contract.ts';
import './card.css';

const BUBBLES = [
  { x: 70, radius: 30, colour: '#ff5cc0', className: 'bubble-card-large' },
  { x: 232, radius: 18, colour: '#48d8ff', className: 'bubble-card-medium' },
  { x: 282, radius: 10, colour: '#ffc94d', className: 'bubble-card-small' },
];

function Art(): JSX.Element {
  return (
    <svg viewBox="0 0 320 200" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <linearGradient id="bubble-card-sky" x2="0" y2="1">
        <stop stop-color="#120a3a" />
        <stop offset="1" stop-color="#6a1a72" />
      </linearGradient>
      <path d="M0 0h320v200H0z" fill="url(#bubble-card-sky)" />
      <path
        d="M92 100a70 70 0 0 1 136 0zM91 104h138v10H91zM90 119h140v8H90zM92 133h136v6H92zM97 146h126v4H97z"
        fill="#ff9a7a"
        opacity=".34"
      />
      <path
        d="M0 172v-50h24v18h14v-44h26v56h20v-24h24v30h96v-36h22v-24h24v44h16v-60h26v36h28v54z"
        fill="#1c0e4a"
      />
      <path d="M0 172h320v28H0z" fill="#150d3a" />
      <path d="M0 172h320" stroke="#4da8ff" stroke-width="2.5" />
      <g class="bubble-card-rope">
        <path d={`M160 44${'l3 5-6 5 3 2'.repeat(8)}`} fill="none" stroke="#8fe3ff" stroke-width="2" />
        <path d="M160 30l7 17-7-4-7 4z" fill="#fff" />
      </g>
      {BUBBLES.map(({ x, radius, colour, className }) => (
        <g key={x} transform={`translate(${x} ${171 - radius})`}>
          <radialGradient id={className} cx=".4" cy=".36" r=".66">
            <stop stop-color={colour} stop-opacity=".25" />
            <stop offset="1" stop-color={colour} />
          </radialGradient>
          <g class={`bubble-card-drift ${className}`}>
            <g class="bubble-card-bounce">
              <g transform={`scale(${radius})`}>
                <circle r="1" fill={`url(#${className})`} stroke="#ffffffb0" stroke-width=".05" />
                <ellipse cy="-.64" rx=".3" ry=".14" fill="#fff" transform="rotate(-36)" />
              </g>
            </g>
          </g>
        </g>
      ))}
      <g transform="translate(160 157)">
        <circle r="14" fill="#39447f" stroke="#aab6ea" />
        <circle r="9.5" fill="#dfe5ff" />
        <circle r="6" fill="none" stroke="#ff6ad5" stroke-width="5" stroke-dasharray="3 4.5" />
        <g class="bubble-card-pip">
          <path d="M-15 0v-17a15 15 0 0 1 30 0V0Q0 4-15 0z" fill="#f7f9ff" />
          <path d="M-15 0v-5.5Q0-1.5 15-5.5V0Q0 4-15 0zM-5-31q5-2 10 0l-1 4h-8z" fill="#ff6ad5" />
          <rect x="-12" y="-24" width="24" height="14" rx="7" fill="#0b1030" />
          <path d="M-4.5-19.5v3M4.5-19.5v3" stroke="#9ff6ff" stroke-width="4" stroke-linecap="round" />
        </g>
      </g>
    </svg>
  );
}

export const card: GameCard = {
  id: 'bubble-trouble',
  title: t('Bubble Trouble'),
  tagline: t('Split them, dodge them, pop them all. Alone or with a friend.'),
  accent: '#ff6ad5',
  firstLevel: 'bubble-trouble/first-pop',
  credit: t('Bubble Trouble, by Kandarp Solanki'),
  Art,
};
