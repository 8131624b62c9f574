import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { paintSprite, type Sprite } from '../render/sprite.ts';

/** A sprite from the field, shown among text. `size` is the width of the whole picture in CSS pixels. */
export function SpriteIcon({ sprite, size = 40 }: { sprite: Sprite; size?: number }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const sizePx = Math.ceil(size * Math.max(2, devicePixelRatio));
  useLayoutEffect(() => {
    const pen = canvas.current?.getContext('2d');
    pen?.clearRect(0, 0, sizePx, sizePx);
    if (pen) paintSprite(pen, sprite, sizePx);
  }, [sprite, sizePx]);
  return (
    <canvas
      ref={canvas}
      class="sprite-icon"
      width={sizePx}
      height={sizePx}
      style={{ width: `${size / 16}rem`, height: `${size / 16}rem` }}
    />
  );
}

export interface LegendItem {
  sprite: Sprite;
  name: string;
  text: ComponentChildren;
}

/** Pictures what to collect, hit and avoid, in a briefing. */
export function Legend({ items }: { items: readonly LegendItem[] }): JSX.Element {
  return (
    <ul class="legend">
      {items.map(({ sprite, name, text }) => (
        <li key={name}>
          <SpriteIcon sprite={sprite} size={44} />
          <span>
            <strong>{name}</strong>
            {text}
          </span>
        </li>
      ))}
    </ul>
  );
}
