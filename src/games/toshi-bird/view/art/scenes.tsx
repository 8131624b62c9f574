import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';
import { t } from '../../../../core/words.ts';
import { type Drawing, ellipse, Figure } from './drawing.tsx';
import { COXINHA } from './food.ts';
import './scenes.css';
import { toshi } from './toshi.ts';

const RINGED_PLANET: Drawing = [
  ['M-165 0A165 38 0 0 1 165 0', '#c9b3ff', 13],
  [ellipse(0, 0, 100), '#5b43c4'],
  ['M-96 -28Q0 -4 96 -28A100 100 0 0 0 78 -62Q0 -42 -78 -62A100 100 0 0 0 -96 -28z', '#8d72f0'],
  ['M-86 51Q0 76 86 51A100 100 0 0 0 98 20Q0 44 -98 20A100 100 0 0 0 -86 51z', '#7659dd'],
  ['M50 -87A100 100 0 1 1 -87 50A112 112 0 0 0 50 -87z', '#120a3c66'],
  ['M-165 0A165 38 0 0 0 165 0', '#e4d8ff', 13],
];

const MOON: Drawing = [
  [ellipse(0, 0, 100), '#7f8fc9'],
  [
    ellipse(-38, -62, 17, 8) + ellipse(30, -74, 11, 5) + ellipse(12, -40, 22, 11) + ellipse(-56, -10, 14),
    '#6272ad',
  ],
];

const BLACK_HOLE: Drawing = [
  ['M0 -120A150 150 0 0 1 190 40M0 120A150 150 0 0 1 -190 -40', '#b06bff99', 18],
  ['M120 0A150 150 0 0 1 -40 190M-120 0A150 150 0 0 1 40 -190', '#ff9a5c99', 14],
  [ellipse(0, 0, 100), '#000000'],
  [ellipse(0, 0, 102), '#ffd9a8', 9],
];

const HEART: Drawing = [['M0 90C-150 -10 -70 -130 0 -45C70 -130 150 -10 0 90z', '#ff6f91']];
const SPARKLE: Drawing = [['M0 -100Q10 -10 100 0Q10 10 0 100Q-10 10 -100 0Q-10 -10 0 -100z', '#fff3c4']];

const STARS = Array.from({ length: 46 }, (_, i) =>
  ellipse((i * 137.5) % 320, (i * i * 31 + i * 17) % 200, 0.5 + (i % 3) * 0.3),
);

interface SceneProps {
  /** What the picture shows. Without it the picture is decoration. */
  label?: string;
  viewBox?: string;
  glow: string;
  children: ComponentChildren;
}

function Scene({ label, viewBox = '0 0 320 200', glow, children }: SceneProps): JSX.Element {
  const id = useId();
  return (
    <svg
      class="toshi-scene"
      viewBox={viewBox}
      preserveAspectRatio="xMidYMid slice"
      role="img"
      aria-label={label}
      aria-hidden={!label}
    >
      <radialGradient id={id} cx="0.6" cy="0.6" r="0.8">
        <stop offset="0" stop-color={glow} />
        <stop offset="1" stop-color="#0b0f2e" />
      </radialGradient>
      <rect width="320" height="200" fill={`url(#${id})`} />
      <path d={STARS.join('')} fill="#ffffffb0" />
      {children}
    </svg>
  );
}

function Dots({ path }: { path: string }): JSX.Element {
  return <path class="toshi-dots" d={path} />;
}

export function CardArt(): JSX.Element {
  return (
    <Scene glow="#6b3560">
      <Figure drawing={RINGED_PLANET} x={160} y={148} radius={40} degrees={-14} />
      <Dots path="M42 138Q150 -22 274 112" />
      <circle cx="274" cy="112" r="31" fill="#ffc14d22" stroke="#ffd98a" stroke-width="1.5" />
      <Figure drawing={COXINHA} x={274} y={111} radius={26} degrees={12} class="toshi-bob" />
      <Figure drawing={SPARKLE} x={298} y={80} radius={7} class="toshi-twinkle" />
      <g class="toshi-leap">
        <Figure drawing={toshi('flying')} radius={29} />
      </g>
    </Scene>
  );
}

const PANEL = '85 25 150 150';

export function Story(): JSX.Element {
  return (
    <ol class="toshi-story">
      <li>
        <Scene viewBox={PANEL} glow="#7a4257">
          <Figure drawing={MOON} x={160} y={250} radius={108} />
          <Figure drawing={toshi('happy')} x={136} y={112} radius={33} class="toshi-bob" />
          <Figure drawing={COXINHA} x={196} y={125} radius={23} />
          <Figure drawing={HEART} x={178} y={66} radius={10} class="toshi-twinkle" />
        </Scene>
        {t('Lunch at last: one perfect coxinha, still warm.')}
      </li>
      <li>
        <Scene viewBox={PANEL} glow="#3d3a8c">
          <Figure drawing={MOON} x={130} y={262} radius={108} />
          <Dots path="M156 124Q190 110 204 76" />
          <Figure drawing={toshi('scared')} x={124} y={124} radius={32} degrees={-22} />
          <Figure drawing={COXINHA} x={210} y={56} radius={16} class="toshi-spin" />
        </Scene>
        {t('He lets go for one second. In space, that is plenty.')}
      </li>
      <li>
        <Scene viewBox={PANEL} glow="#27508f">
          <Figure drawing={BLACK_HOLE} x={206} y={146} radius={13} class="toshi-spin" />
          <Figure drawing={RINGED_PLANET} x={118} y={54} radius={15} degrees={-18} />
          <Dots path="M92 166Q180 110 214 56" />
          <Figure drawing={COXINHA} x={218} y={46} radius={10} degrees={20} />
          <Figure drawing={toshi('flying')} x={148} y={122} radius={29} degrees={-32} class="toshi-bob" />
        </Scene>
        {t('Toshi cannot steer. But gravity can.')}
      </li>
    </ol>
  );
}

const BANNER = '0 35 320 130';

export function FeastArt(): JSX.Element {
  return (
    <Scene viewBox={BANNER} glow="#8a4a4f" label={t('Toshi, beaming, beside his coxinha')}>
      <Figure drawing={RINGED_PLANET} x={44} y={78} radius={16} degrees={-18} />
      <Figure drawing={MOON} x={160} y={330} radius={190} />
      <Figure drawing={toshi('happy')} x={130} y={106} radius={37} class="toshi-bob" />
      <Figure drawing={COXINHA} x={200} y={116} radius={33} degrees={8} />
      <Figure drawing={HEART} x={174} y={62} radius={9} class="toshi-twinkle" />
      <Figure drawing={SPARKLE} x={240} y={84} radius={9} class="toshi-twinkle" />
    </Scene>
  );
}

export function GiantFeastArt(): JSX.Element {
  return (
    <Scene viewBox={BANNER} glow="#b0642e" label={t('Toshi in orbit round a coxinha the size of a planet')}>
      <Figure drawing={COXINHA} x={186} y={122} radius={84} degrees={10} />
      <Dots path="M128 92C20 104 60 146 190 138C310 128 320 88 238 86" />
      <Figure drawing={toshi('happy')} x={76} y={110} radius={22} degrees={-12} class="toshi-bob" />
      <Figure drawing={HEART} x={104} y={72} radius={7} class="toshi-twinkle" />
      <Figure drawing={SPARKLE} x={250} y={60} radius={11} class="toshi-twinkle" />
      <Figure drawing={SPARKLE} x={140} y={56} radius={6} class="toshi-twinkle" />
    </Scene>
  );
}

export function HungryArt(): JSX.Element {
  return (
    <Scene viewBox={BANNER} glow="#22306b" label={t('Toshi in tears as the coxinha drifts away')}>
      <Figure drawing={BLACK_HOLE} x={200} y={136} radius={11} class="toshi-spin" />
      <Figure drawing={toshi('sad')} x={104} y={106} radius={38} degrees={-8} class="toshi-bob" />
      <Figure drawing={COXINHA} x={266} y={68} radius={11} class="toshi-spin" />
    </Scene>
  );
}
