import type { ComponentChildren, JSX } from 'preact';
import { t } from '../../../core/words.ts';
import type { GameCard } from '../../view-contract.ts';
import './card.css';

/** Dots scattered over a ring by the golden angle, as one path to stroke with round caps. */
function dots(count: number, inner: number, outer: number, turn: number): string {
  return Array.from({ length: count }, (_, i) => {
    const reach = inner + (outer - inner) * ((i * i * 0.7549 + turn) % 1);
    const angle = i * 2.39996 + turn;
    return `M${(reach * Math.cos(angle)).toFixed(1)} ${(reach * Math.sin(angle)).toFixed(1)}h.01`;
  }).join('');
}

/** Carries its children round the sun from `degrees`, as fast as Kepler's third law has it for `radius`. */
function Orbit({
  radius,
  degrees = 0,
  children,
}: {
  radius: number;
  degrees?: number;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <g class="junk-card-orbit" style={{ '--lap': `${(radius / 11) ** 1.5}s` }}>
      <g transform={`rotate(${degrees})`}>{children}</g>
    </g>
  );
}

function Ship(): JSX.Element {
  return (
    <Orbit radius={66} degrees={-50}>
      <circle r="66" fill="none" stroke="#5ee6ff" stroke-opacity=".55" />
      <g fill="#ffa24d55" stroke="#ffb35c">
        <circle cx="50" cy="48" r="4.5" />
        <circle cx="36" cy="64" r="4" />
        <circle cx="17" cy="77" r="3.5" />
      </g>
      <g transform="translate(66) rotate(-90) scale(15)">
        <g transform="translate(-.85)">
          <g class="junk-card-flame">
            <path d="M0-.22Q-.6-.55-2 0Q-.6 .55 0 .22Z" fill="#ff8a3d" />
            <path d="M0-.14Q-.4-.26-1.1 0Q-.4 .26 0 .14Z" fill="#fff3c4" />
          </g>
        </g>
        <path d="M.25 .4Q-.05 .92-.56 .82L-.7 .7L-.5 0L-.7-.7L-.56-.82Q-.05-.92 .25-.4Z" fill="#22b8ea" />
        <path d="M-.6-.2L-.94-.3V.3L-.6 .2Z" fill="#8292ba" />
        <path d="M1 0C.7-.52-.1-.68-.68-.36V.36C-.1 .68 .7 .52 1 0Z" fill="#eef5ff" />
        <path d="M-.4-.46V.46" stroke="#ff8a3d" stroke-width=".13" />
        <ellipse cx=".26" rx=".32" ry=".23" fill="#2fc4ff" stroke="#0c2f5e" stroke-width=".09" />
      </g>
    </Orbit>
  );
}

function Art(): JSX.Element {
  return (
    <svg viewBox="0 0 320 200" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <radialGradient id="junk-card-sky" r=".75">
        <stop offset="0" stop-color="#24307a" />
        <stop offset="1" stop-color="#060a1e" />
      </radialGradient>
      <radialGradient id="junk-card-sun">
        <stop offset=".12" stop-color="#fff" />
        <stop offset=".27" stop-color="#ffd98a" />
        <stop offset=".29" stop-color="#ffa23d" stop-opacity=".75" />
        <stop offset=".55" stop-color="#ff8a3d" stop-opacity=".2" />
        <stop offset="1" stop-color="#ff8a3d" stop-opacity="0" />
      </radialGradient>
      <linearGradient id="junk-card-planet">
        <stop offset="0" stop-color="#9ff0e0" />
        <stop offset=".4" stop-color="#2a86e0" />
        <stop offset="1" stop-color="#0a1440" />
      </linearGradient>
      <rect width="320" height="200" fill="url(#junk-card-sky)" />
      <g transform="translate(160 100)" stroke-linecap="round">
        <path d={dots(70, 30, 190, 1)} stroke="#dfe8ff" stroke-opacity=".6" stroke-width=".9" />
        <circle r="62" fill="url(#junk-card-sun)" />
        <Orbit radius={135}>
          <circle r="135" fill="none" stroke="#ff7d4a" stroke-opacity=".08" stroke-width="40" />
          <path d={dots(170, 114, 158, 2)} stroke="#ff9a55" stroke-width="1.7" />
          <path d={dots(50, 120, 152, 5)} stroke="#b9d4ff" stroke-width="2.6" />
        </Orbit>
        <Orbit radius={96} degrees={165}>
          <circle r="96" fill="none" stroke="#8fb4ff" stroke-opacity=".2" />
          <circle cx="96" r="13" fill="url(#junk-card-planet)" />
          <g transform="rotate(-140) translate(96) scale(14)" stroke="#d5e2ff" stroke-width=".06">
            <path d="M-.95-.4h.55v.8h-.55zM.4-.4h.55v.3l-.3.2v.3h-.25z" fill="#2a5fd0" />
            <path d="M-.28-.42h.56v.88h-.56z" fill="#e6b85c" />
            <path d="M-.42-.8Q0-.24 .42-.8Z" fill="#f1f5ff" />
          </g>
        </Orbit>
        <Orbit radius={40} degrees={215}>
          <g transform="translate(40) rotate(145) scale(9)">
            <path d="M-.52-.72H.52L.95-.2L0 .98L-.95-.2Z" fill="#b55cf5" />
            <path d="M0-.72L.38-.2L0 .98L-.38-.2Z" fill="#f0d0ff" />
          </g>
        </Orbit>
        <Ship />
      </g>
    </svg>
  );
}

export const card: GameCard = {
  id: 'space-junk',
  title: t('Space Junk'),
  tagline: t('Everything you throw stays in orbit. Your exhaust is your only weapon.'),
  accent: '#5ee6ff',
  firstLevel: 'space-junk/first-burn',
  credit: t('Space Junk, by Andrew Downing'),
  Art,
};
