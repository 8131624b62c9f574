import { effect } from '@preact/signals';
import type { ViewHost } from '../../games/view-contract.ts';
import { playSound } from '../../platform/audio/mixer.ts';
import type { Action } from '../../platform/input/actions.ts';
import { Controls } from '../../platform/input/controls.ts';
import { reducedMotion, settings } from '../../platform/settings.ts';
import { Viewport } from '../../render/viewport.ts';

/** A canvas with its controls. It outlives the runs shown on it, which keeps a retry instant. */
export class Surface implements ViewHost {
  readonly viewport: Viewport;
  readonly controls: Controls;
  readonly playSound: ViewHost['playSound'];
  party: ViewHost['party'];
  memo?: ViewHost['memo'];
  private readonly stopFollowingSettings: () => void;

  constructor(gameId: string, actions: readonly Action[], onSound = playSound) {
    this.playSound = onSound;
    const canvas = Object.assign(document.createElement('canvas'), { className: 'stage-canvas' });
    const viewport = new Viewport(canvas);
    this.viewport = viewport;
    this.controls = new Controls(canvas, gameId, actions);
    this.stopFollowingSettings = effect(() => {
      viewport.reducedMotion = reducedMotion.value;
      viewport.showBackdrop = settings.value.backdrop;
      viewport.effects.jolts = settings.value.shake && !reducedMotion.value;
    });
  }

  dispose(): void {
    this.stopFollowingSettings();
    this.controls.dispose();
    this.viewport.dispose();
  }
}
