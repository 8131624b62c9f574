import type { ComponentChildren, JSX } from 'preact';
import { clamp } from '../core/geometry.ts';
import { t } from '../core/words.ts';
import './hud.css';
import { Icon, type IconName } from './icon.tsx';

/** The row of readings along the top. It leaves room for the pause and rewind buttons: 240 px on a small phone. */
export function HudBar({ children }: { children: ComponentChildren }): JSX.Element {
  return <div class="hud-bar">{children}</div>;
}

/** A labelled figure. With `bump`, it jumps whenever that value changes. */
export function Stat({
  label,
  bump,
  children,
}: {
  label: string;
  bump?: number;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <div class="stat">
      <span class="stat-label">{label}</span>
      <span key={bump} class={bump ? 'stat-value bump' : 'stat-value'}>
        {children}
      </span>
    </div>
  );
}

const LOW_SHARE = 0.25;

export function Meter({
  label,
  value,
  max,
  colour,
}: {
  label: string;
  value: number;
  max: number;
  colour?: string;
}): JSX.Element {
  const share = clamp(value / max, 0, 1);
  return (
    <div class={share <= LOW_SHARE ? 'stat meter low' : 'stat meter'} style={{ '--fill': colour }}>
      <span class="stat-label">
        {label} <b>{Math.max(0, Math.ceil(value))}</b>
      </span>
      <span class="meter-track">
        <span style={{ transform: `scaleX(${share})` }} />
      </span>
    </div>
  );
}

/** A row of hearts, stars or the like, of which `value` are full. */
export function Pips({
  icon,
  value,
  max,
  label,
}: {
  icon: IconName;
  value: number;
  max: number;
  label: string;
}): JSX.Element {
  return (
    <span
      class={`pips pips-${icon}`}
      role="img"
      aria-label={t('{earned} of {most} {things}', { earned: value, most: max, things: label })}
    >
      {Array.from({ length: max }, (_, i) => (
        <Icon key={i} name={icon} filled={i < value} />
      ))}
    </span>
  );
}
