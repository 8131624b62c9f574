import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { formatCount } from '../../../core/locale.ts';
import { shownText, t } from '../../../core/words.ts';
import { fileStem, offerFile } from '../../../platform/files.ts';
import { sunSprite } from '../../../render/celestial.ts';
import { glowSprite } from '../../../render/glow.ts';
import { caption, disc, ring, strokeWith } from '../../../render/paint.ts';
import { createPen, paintSprite, type Sprite } from '../../../render/sprite.ts';
import { Button } from '../../../ui/button.tsx';
import { SpriteIcon } from '../../../ui/sprite-icon.tsx';
import { Kind } from '../model/kinds.ts';
import type { Level } from '../model/level.ts';
import { type State, shipMotion } from '../model/state.ts';
import { COLOURS } from './art/colours.ts';
import { LOOKS } from './art/looks.ts';
import { inset } from './art/parts.ts';
import { SKIES } from './art/skies.ts';
import { Density } from './density.ts';
import './portrait.css';

const PICTURE_PX = 1600;
/** Each body is a streak as long as its travel in this time, as in a long exposure. */
const EXPOSURE_SECONDS = 0.45;

/** A crowded level as the run left it. */
function portraitOf(level: Level, state: State): Sprite {
  const density = new Density(level);
  const { reach } = density;
  const { bodies, reference } = state;
  return {
    extent: 1,
    paint(pen) {
      pen.fillStyle = SKIES[level.backdrop].base;
      pen.fillRect(-1, -1, 2, 2);
      pen.scale(1 / reach, 1 / reach);
      pen.globalAlpha = 0.55;
      density.paint(pen, state, 0, 0, reach);
      pen.globalCompositeOperation = 'lighter';
      for (let i = 0; i < bodies.count; i++) {
        const [x, y] = [bodies.x[i] - reference.x, bodies.y[i] - reference.y];
        const isSun = bodies.kind[i] === Kind.sun;
        pen.globalAlpha = isSun ? 1 : 0.6;
        if (isSun) {
          inset(pen, glowSprite(COLOURS.sun), x, y, bodies.radius[i] * 8);
          inset(pen, sunSprite(COLOURS.sun), x, y, bodies.radius[i]);
          continue;
        }
        pen.beginPath();
        pen.moveTo(x, y);
        pen.lineTo(
          x - (bodies.vx[i] - reference.vx) * EXPOSURE_SECONDS,
          y - (bodies.vy[i] - reference.vy) * EXPOSURE_SECONDS,
        );
        strokeWith(pen, LOOKS[bodies.kind[i]].colour, bodies.radius[i]);
      }
      pen.globalAlpha = 1;
      pen.globalCompositeOperation = 'source-over';
      const ship = shipMotion(state);
      ring(pen, ship.x, ship.y, reach * 0.035, COLOURS.ship, reach * 0.006);
      disc(pen, ship.x, ship.y, reach * 0.012, COLOURS.white);
    },
  };
}

function save(portrait: Sprite, { name }: Level, { score }: State): void {
  const pen = createPen(PICTURE_PX, PICTURE_PX);
  paintSprite(pen, portrait, PICTURE_PX);
  pen.lineJoin = 'round';
  const points = t('{count, plural, one {{score} point} other {{score} points}}', {
    count: score,
    score: formatCount(score),
  });
  caption(
    pen,
    `${shownText(name)} · ${points} · Orbicade`,
    PICTURE_PX / 2,
    PICTURE_PX - 60,
    COLOURS.white,
    44,
  );
  pen.canvas.toBlob((blob) => blob && offerFile(`${fileStem(name)}-${score}.png`, blob, blob.type));
}

export function Portrait({ level, state }: { level: Level; state: State }): JSX.Element {
  const portrait = useMemo(() => portraitOf(level, state), [state, state.tick]);
  return (
    <div class="junk-portrait">
      <SpriteIcon sprite={portrait} size={Math.min(260, Math.round(innerHeight * 0.3))} />
      <Button icon="download" label={t('Save this picture')} onClick={() => save(portrait, level, state)} />
    </div>
  );
}
