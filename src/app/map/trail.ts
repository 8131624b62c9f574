/** Where the stops of a journey lie. `x` is in percent of the map's width, and `y` in rem from its world's top. */

export interface Spot {
  x: number;
  y: number;
  /** 1 where the trail runs to the right, −1 to the left. */
  way: number;
}

export interface Stretch {
  spots: Spot[];
  heightRem: number;
}

const HEADING_REM = 7;
const ROW_REM = 10.2;
/** How far the trail swings above and below its row. */
const SWING_REM = 1.1;
const FOOT_REM = 1.6;

/** The trail snakes from side to side, and each world takes it up on the side where the last one left it. */
export function layOutTrail(stopCounts: readonly number[], columns: number): Stretch[] {
  const margin = 50 / columns;
  let way = -1;
  return stopCounts.map((count) => {
    const rows = Math.ceil(count / columns);
    const spots: Spot[] = [];
    for (let row = 0; row < rows; row++) {
      const inRow = Math.ceil((count - spots.length) / (rows - row));
      way = -way;
      for (let i = 0; i < inRow; i++) {
        const along = inRow > 1 ? i / (inRow - 1) : 0.5;
        const swing = i % 2 ? SWING_REM : -SWING_REM;
        spots.push({
          x: 50 + way * (2 * along - 1) * (50 - margin),
          y: HEADING_REM + (row + 0.4) * ROW_REM + swing,
          way,
        });
      }
    }
    return { spots, heightRem: HEADING_REM + rows * ROW_REM + FOOT_REM };
  });
}

/** The SVG path from one spot to the next. At the end of a row it swings out, clear of the level's name. */
export function legBetween(from: Spot, to: Spot, columns: number): string {
  const reach = from.way === to.way ? Math.abs(to.x - from.x) / 2 : 68 / columns;
  return `M${from.x} ${from.y}C${from.x + from.way * reach} ${from.y} ${to.x - to.way * reach} ${to.y} ${to.x} ${to.y}`;
}
