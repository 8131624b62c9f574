/*
 * A HUD is HTML, and a video frame is a canvas. No browser call turns one into the other without a
 * `data:` image, which the page's policy forbids, so this paints the few things that a HUD is made of.
 */

type Pen = CanvasRenderingContext2D;

const TEXT_SHADOW_PX = 6;

function paintText(pen: Pen, text: Text, style: CSSStyleDeclaration): void {
  if (!text.data.trim()) return;
  const range = document.createRange();
  range.selectNode(text);
  const { left, top } = range.getBoundingClientRect();
  const words = style.textTransform === 'uppercase' ? text.data.toUpperCase() : text.data;
  pen.save();
  pen.font = `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
  pen.letterSpacing = `${Number.parseFloat(style.letterSpacing) || 0}px`;
  pen.fillStyle = style.color;
  pen.shadowColor = '#000';
  pen.shadowBlur = style.textShadow === 'none' ? 0 : TEXT_SHADOW_PX;
  pen.fillText(words, left, top + pen.measureText(words).fontBoundingBoxAscent);
  pen.restore();
}

function paintPath(pen: Pen, path: SVGPathElement, style: CSSStyleDeclaration): void {
  const { a, b, c, d, e, f } = path.getScreenCTM() as DOMMatrix;
  const outline = new Path2D(path.getAttribute('d') ?? '');
  pen.save();
  pen.transform(a, b, c, d, e, f);
  pen.fillStyle = style.fill;
  pen.strokeStyle = style.stroke;
  pen.lineWidth = Number.parseFloat(style.strokeWidth);
  pen.lineJoin = pen.lineCap = 'round';
  if (style.fill !== 'none') pen.fill(outline);
  if (style.stroke !== 'none') pen.stroke(outline);
  pen.restore();
}

/** Paints text, icons, sprites and plain backgrounds, with the pen in the page's own coordinates. */
export function paintHtml(pen: Pen, element: Element): void {
  const style = getComputedStyle(element);
  if (style.display === 'none' || style.visibility === 'hidden' || element.matches('.visually-hidden'))
    return;
  const { x, y, width, height } = element.getBoundingClientRect();
  pen.save();
  pen.globalAlpha *= Number(style.opacity);
  pen.beginPath();
  pen.roundRect(x, y, width, height, Number.parseFloat(style.borderTopLeftRadius));
  pen.fillStyle = style.backgroundColor;
  pen.fill();
  if (style.overflow === 'hidden') pen.clip();
  if (element instanceof HTMLCanvasElement) pen.drawImage(element, x, y, width, height);
  if (element instanceof SVGPathElement) paintPath(pen, element, style);
  for (const child of element.childNodes) {
    if (child instanceof Text) paintText(pen, child, style);
    else if (child instanceof Element) paintHtml(pen, child);
  }
  pen.restore();
}
