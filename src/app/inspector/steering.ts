import type { Frame } from '../../games/view-contract.ts';
import { isTyping } from '../../platform/input/controls.ts';
import { freeArea } from '../../render/viewport.ts';
import { PanZoom } from '../editor/pan-zoom.ts';
import type { Overlay } from '../field/playfield.ts';
import type { Inspection } from './inspection.ts';
import { middleOf } from './lens.ts';
import { bodyAt } from './picking.ts';

const SLOP_PX = { mouse: 14, touch: 26 };
const STEPS: Record<string, 1 | -1 | undefined> = { '[': -1, ']': 1 };

/** Pointer and keys on the field. While a person is playing, those belong to the game. */
export class Steering implements Overlay {
  private readonly inspection: Inspection;
  private readonly lifetime = new AbortController();
  private panZoom?: PanZoom;

  constructor(inspection: Inspection) {
    this.inspection = inspection;
    inspection.playfield.overlays.add(this);
    document.addEventListener('keydown', (event) => this.onKey(event), { signal: this.lifetime.signal });
  }

  draw({ mode }: Frame<unknown>): void {
    if (mode === 'play') this.letGo();
    else this.panZoom ??= this.takePointer();
  }

  zoom(factor: number): void {
    const { playfield, lens } = this.inspection;
    const { viewport } = playfield.surface;
    viewport.camera.zoomAbout(middleOf(freeArea(viewport)), factor);
    lens.hold();
  }

  dispose(): void {
    this.inspection.playfield.overlays.delete(this);
    this.lifetime.abort();
    this.letGo();
  }

  private letGo(): void {
    this.panZoom?.dispose();
    this.panZoom = undefined;
  }

  private takePointer(): PanZoom {
    const { inspection } = this;
    const { canvas, camera } = inspection.playfield.surface.viewport;
    return new PanZoom(canvas, camera, {
      ...inspection.pointerHooks,
      moved: () => inspection.lens.hold(),
      tap(press) {
        inspection.selected.value = bodyAt(inspection, press, SLOP_PX[press.isTouch ? 'touch' : 'mouse']);
      },
    });
  }

  private onKey(event: KeyboardEvent): void {
    if (event.defaultPrevented || isTyping(event) || event.metaKey) return;
    const step = STEPS[event.key];
    if (step) this.inspection.selectNext(step);
    // Sliders and panels that scroll keep their arrow keys.
    else if (event.key.startsWith('Arrow') && (event.target as Element).closest('input, .inspector')) return;
    else if (!this.panZoom?.onKey(event)) return;
    event.preventDefault();
  }
}
