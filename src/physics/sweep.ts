/**
 * When two discs first touch during a step, as a fraction of it: 0 if they start in contact, and
 * Infinity if they stay apart. (dx, dy) is one's offset from the other, (moveX, moveY) its change
 * over the step, and `reach` the sum of their radii.
 */
export function timeOfContact(dx: number, dy: number, moveX: number, moveY: number, reach: number): number {
  const gap = dx * dx + dy * dy - reach * reach;
  if (gap < 0) return 0;
  const approach = -(dx * moveX + dy * moveY);
  if (approach <= 0) return Infinity;
  const discriminant = approach * approach - (moveX * moveX + moveY * moveY) * gap;
  if (discriminant <= 0) return Infinity;
  const time = gap / (approach + Math.sqrt(discriminant));
  return time <= 1 ? time : Infinity;
}
