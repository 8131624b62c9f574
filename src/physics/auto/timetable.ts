import type { Group } from '../group.ts';
import { withRoom } from '../scratch.ts';
import * as adams from './force-history.ts';

const { PATH_SIZE } = adams;

/** A body's motion at some moment. Its place is given from its `x` and `y` in the group. */
export interface Forecast {
  x: number;
  y: number;
  vx: number;
  vy: number;
  ax: number;
  ay: number;
}

/** Where each body stands in time, when each takes steps of its own. Times count from the start of the span. */
export class Timetable {
  readonly history = new adams.ForceHistory();
  now = 0.5;
  end = 0.5;
  /** The time of the body's place in the group, and of its next step. */
  last = new Float64Array();
  next = new Float64Array();
  /** 1 over its last step. */
  pace = new Float64Array();
  /** When its force next turns a corner, as it begins or ceases to overlap another body. */
  corner = new Float64Array();

  makeRoom(count: number): void {
    this.history.makeRoom(count);
    for (const name of ['last', 'next', 'pace', 'corner'] as const) this[name] = withRoom(this[name], count);
  }

  forecast({ xLow, yLow, vx, vy }: Group, body: number, time: number, out: Forecast): void {
    const { paths, terms } = this.history;
    const since = time - this.last[body];
    const units = since * this.pace[body];
    out.x = out.y = out.vx = out.vy = out.ax = out.ay = 0;
    for (let k = terms[body] - 1; k >= 0; k--) {
      const termX = paths[body * PATH_SIZE + 2 * k];
      const termY = paths[body * PATH_SIZE + 2 * k + 1];
      out.x = out.x * units + termX;
      out.y = out.y * units + termY;
      out.vx = out.vx * units + termX * (k + 2);
      out.vy = out.vy * units + termY * (k + 2);
      out.ax = out.ax * units + termX * (k + 2) * (k + 1);
      out.ay = out.ay * units + termY * (k + 2) * (k + 1);
    }
    out.x = xLow[body] + since * (vx[body] + since * out.x);
    out.y = yLow[body] + since * (vy[body] + since * out.y);
    out.vx = vx[body] + since * out.vx;
    out.vy = vy[body] + since * out.vy;
  }
}
