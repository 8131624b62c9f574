import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { type CatalogEntry, loadLevel } from '../../core/catalog.ts';
import type { LevelBase } from '../../core/level.ts';
import type { GameModel } from '../../core/model.ts';
import { findView, type ViewEntry } from '../../games/views.ts';
import { NO_INSETS } from '../../render/camera.ts';
import { Run } from '../../timeline/run.ts';
import { Playfield } from '../field/playfield.ts';
import { Surface } from '../field/surface.ts';
import './thumbnails.css';

const SIZE_PX = { width: 400, height: 250 };
const LARGE_SIZE_PX = { width: 800, height: 500 };

let studio: Surface | undefined;
const waiting = new Map<HTMLCanvasElement, PictureProps>();

/** One small hidden stage takes every picture, so that a world's sky is painted once. */
function openStudio(): Surface {
  const surface = new Surface('', []);
  surface.viewport.canvas.className = 'thumbnail-studio';
  surface.viewport.reserved = NO_INSETS;
  document.body.append(surface.viewport.canvas);
  return surface;
}

interface PictureProps {
  model: GameModel;
  /** Called only once the picture is wanted. */
  level(): LevelBase | Promise<LevelBase>;
  /** The picture is taken again when this changes. */
  version: string;
  /** Its level takes long to lay out, so the others go first. */
  isSlow?: boolean;
  isLarge?: boolean;
  /** Paints something other than the first moment. */
  paint?(playfield: Playfield): Promise<void>;
}

async function photograph({ model, level, paint }: PictureProps, canvas: HTMLCanvasElement): Promise<void> {
  const { view } = await (findView(model.game.id) as ViewEntry).load();
  // One picture a task keeps scrolling smooth.
  await new Promise((resolve) => setTimeout(resolve));
  if (!canvas.isConnected) return;
  const run = new Run(model.game, await level());
  studio ??= openStudio();
  const playfield = new Playfield(studio, model, view, run);
  if (paint) await paint(playfield);
  else playfield.paint('edit', 0);
  playfield.dispose();
  const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
  pen.imageSmoothingQuality = 'high';
  pen.drawImage(studio.viewport.canvas, 0, 0, canvas.width, canvas.height);
  canvas.classList.add('ready');
}

/** Takes the pictures in the page's order, in which neighbours share a sky. */
async function photographAll(): Promise<void> {
  // Lets every picture that has come into view join the queue.
  await new Promise((resolve) => setTimeout(resolve));
  while (waiting.size > 0) {
    const [[canvas, props]] = [...waiting].sort(
      ([a, first], [b, second]) =>
        Number(first.isSlow ?? false) - Number(second.isSlow ?? false) ||
        (a.compareDocumentPosition(b) & Node.DOCUMENT_POSITION_FOLLOWING ? -1 : 1),
    );
    await photograph(props, canvas);
    if (waiting.get(canvas) === props) waiting.delete(canvas);
  }
}

/** A level's first moment as the game draws it, painted when it scrolls into view. */
export function LevelPicture(props: PictureProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const element = canvas.current as HTMLCanvasElement;
    const observer = new IntersectionObserver((changes) => {
      if (!changes.some(({ isIntersecting }) => isIntersecting)) return;
      observer.disconnect();
      if (waiting.size === 0) void photographAll();
      waiting.set(element, props);
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, [props.version]);
  return <canvas ref={canvas} class="thumbnail" {...(props.isLarge ? LARGE_SIZE_PX : SIZE_PX)} />;
}

export function Thumbnail({
  entry,
  seed,
  isLarge,
}: {
  entry: CatalogEntry;
  seed?: number;
  isLarge?: boolean;
}): JSX.Element {
  return (
    <LevelPicture
      model={entry.model}
      level={() => loadLevel(entry, seed)}
      isLarge={isLarge}
      version={`${entry.id} ${seed}`}
      isSlow={Boolean(entry.shipped.generate)}
    />
  );
}
