export type Pen = CanvasRenderingContext2D;

/** A picture drawn in code around (0, 0), where radius 1 is the body's solid edge. */
export interface Sprite {
  /** How far the picture reaches, glow included. */
  extent: number;
  /** For a blur or a fleeting thing, which needs no more pixels than this and is baked at this size only. */
  onlyPx?: number;
  paint(pen: Pen): void;
}

const LARGEST_BAKE_PX = 1024;

let baked = new WeakMap<Sprite, Map<number, ImageBitmap>>();

export function createPen(width: number, height: number, settings?: CanvasRenderingContext2DSettings): Pen {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  return canvas.getContext('2d', settings) as Pen;
}

export function canvasOf(image: ImageData): HTMLCanvasElement {
  const pen = createPen(image.width, image.height);
  pen.putImageData(image, 0, 0);
  return pen.canvas;
}

export function paintSprite(pen: Pen, sprite: Sprite, sizePx: number): void {
  pen.save();
  pen.translate(sizePx / 2, sizePx / 2);
  pen.scale(sizePx / 2 / sprite.extent, sizePx / 2 / sprite.extent);
  pen.lineJoin = pen.lineCap = 'round';
  sprite.paint(pen);
  pen.restore();
}

/** The sprite as an image at least `sizePx` wide, painted once for each power of two. */
export function bakedSprite(sprite: Sprite, sizePx = 0): ImageBitmap {
  const size = sprite.onlyPx ?? Math.min(LARGEST_BAKE_PX, 2 ** Math.ceil(Math.log2(Math.max(8, sizePx))));
  let sizes = baked.get(sprite);
  if (!sizes) {
    sizes = new Map();
    baked.set(sprite, sizes);
  }
  let image = sizes.get(size);
  if (!image) {
    const canvas = new OffscreenCanvas(size, size);
    const pen = canvas.getContext('2d') as unknown as Pen;
    // Halving is quicker than painting, and looks the same.
    const larger = sizes.get(2 * size);
    if (larger) pen.drawImage(larger, 0, 0, size, size);
    else paintSprite(pen, sprite, size);
    image = canvas.transferToImageBitmap();
    sizes.set(size, image);
  }
  return image;
}

/** Bakes every size up to this one, so that no zoom has to wait for a picture. */
export function bakeAhead(sprite: Sprite, sizePx: number): void {
  for (let size = sizePx; size >= 16; size /= 2) bakedSprite(sprite, size);
}

/** Baked images are blank once the graphics context has been lost. */
export function forgetBakedSprites(): void {
  baked = new WeakMap();
}

const LARGEST_FAMILY = 256;

/** Sprites that differ by a key, such as a colour. Each is made once, so that it is baked once. */
export function spriteFamily<Key>(make: (key: Key) => Sprite): (key: Key) => Sprite {
  const members = new Map<Key, Sprite>();
  return (key) => {
    let sprite = members.get(key);
    if (!sprite) {
      if (members.size === LARGEST_FAMILY) members.clear();
      sprite = make(key);
      members.set(key, sprite);
    }
    return sprite;
  };
}
