import type { JSX, RefObject } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { type Scene, STAGE } from '../../games/rewards-contract.ts';
import { reducedMotion } from '../../platform/settings.ts';
import { everyFrame } from '../../platform/ticker.ts';
import { Backdrop, type Sky } from '../../render/backdrop.ts';
import type { Pen } from '../../render/sprite.ts';

/** By now everything in a scene has arrived. */
const STILL_SECONDS = 4.2;
const MOST_PIXEL_RATIO = 2;

/** Fits a canvas to its box and fills it with a sky. Returns its pen, in CSS pixels. */
function paintSky(canvas: HTMLCanvasElement, backdrop: Backdrop, sky: Sky, seconds: number): Pen {
  const pen = canvas.getContext('2d') as Pen;
  const pixelRatio = Math.min(MOST_PIXEL_RATIO, devicePixelRatio);
  const camera = { width: Math.max(1, canvas.clientWidth), height: Math.max(1, canvas.clientHeight) };
  const [width, height] = [camera.width, camera.height].map((px) => Math.ceil(px * pixelRatio));
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const inScreen = (): Pen => {
    pen.setTransform(pixelRatio, 0, 0, pixelRatio, 0, 0);
    pen.lineJoin = pen.lineCap = 'round';
    return pen;
  };
  const surface = { pen, camera, pixelRatio, seconds, showBackdrop: true, reducedMotion: false, inScreen };
  backdrop.draw(surface, sky, seconds * 60, 0);
  return inScreen();
}

/** A still sky. Its colours stand in until it is painted: when it scrolls near and again when its size changes. */
export function SkyCanvas({ sky }: { sky: Sky }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const element = canvas.current as HTMLCanvasElement;
    const sizes = new ResizeObserver(() => paintSky(element, new Backdrop(), sky, 0));
    const sightings = new IntersectionObserver(
      (changes) => changes.some(({ isIntersecting }) => isIntersecting) && sizes.observe(element),
      { rootMargin: '300px' },
    );
    sightings.observe(element);
    return () => {
      sightings.disconnect();
      sizes.disconnect();
    };
  }, [sky]);
  return (
    <canvas
      ref={canvas}
      class="sky"
      style={{
        background: `linear-gradient(100deg, ${sky.clouds[0]} -60%, ${sky.base}, ${sky.clouds[1]} 160%)`,
      }}
    />
  );
}

interface SceneCanvasProps {
  scene: Scene;
  look: string | undefined;
  /** The room that the words leave, into which the stage is fitted. */
  room: RefObject<HTMLElement | null>;
}

export function SceneCanvas({ scene, look, room }: SceneCanvasProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const isStill = reducedMotion.value;
  useEffect(() => {
    const element = canvas.current as HTMLCanvasElement;
    const backdrop = new Backdrop();
    let seconds = isStill ? STILL_SECONDS : 0;
    const paint = (): void => {
      if (!room.current) return;
      const { offsetTop, offsetHeight } = room.current;
      const pen = paintSky(element, backdrop, scene.sky, seconds);
      const scale = Math.max(0.1, Math.min(element.clientWidth / STAGE.width, offsetHeight / STAGE.height));
      pen.translate(element.clientWidth / 2, offsetTop + offsetHeight / 2);
      pen.scale(scale, scale);
      scene.paint(pen, seconds, look);
    };
    if (!isStill)
      return everyFrame((elapsed) => {
        seconds += Math.min(0.1, elapsed);
        paint();
      });
    const sizes = new ResizeObserver(paint);
    sizes.observe(element);
    return () => sizes.disconnect();
  }, [scene, look, isStill]);
  return <canvas ref={canvas} class="scene" />;
}
