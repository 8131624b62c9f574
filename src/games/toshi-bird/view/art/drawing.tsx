import type { JSX } from 'preact';

/** One filled shape or, with a `width`, one line. */
export type Mark = readonly [path: string, colour: string, width?: number];

/** A picture that both the canvas and SVG can show. The solid edge is at a radius of 100. */
export type Drawing = readonly Mark[];

export function ellipse(x: number, y: number, radiusX: number, radiusY: number = radiusX): string {
  return `M${x - radiusX} ${y}a${radiusX} ${radiusY} 0 1 0 ${2 * radiusX} 0a${radiusX} ${radiusY} 0 1 0 ${-2 * radiusX} 0`;
}

interface FigureProps {
  drawing: Drawing;
  x?: number;
  y?: number;
  radius: number;
  degrees?: number;
  /** Animates the figure about its own centre. */
  class?: string;
}

export function Figure({
  drawing,
  x = 0,
  y = 0,
  radius,
  degrees = 0,
  class: look,
}: FigureProps): JSX.Element {
  return (
    <g transform={`translate(${x} ${y}) rotate(${degrees}) scale(${radius / 100})`}>
      <g class={look} stroke-linecap="round" stroke-linejoin="round">
        {drawing.map(([path, colour, width]) => (
          <path
            key={path + colour}
            d={path}
            fill={width ? 'none' : colour}
            stroke={width ? colour : 'none'}
            stroke-width={width}
          />
        ))}
      </g>
    </g>
  );
}
