import { PLANNER_ACTIONS } from '../../../planner/keys.ts';
import type { Action } from '../../../platform/input/actions.ts';

export const actions: readonly Action[] = [
  { id: 'up', label: 'Burn up', keys: ['ArrowUp', 'KeyW'], buttons: ['up'], touch: 'Drag up' },
  { id: 'down', label: 'Burn down', keys: ['ArrowDown', 'KeyS'], buttons: ['down'], touch: 'Drag down' },
  { id: 'left', label: 'Burn left', keys: ['ArrowLeft', 'KeyA'], buttons: ['left'], touch: 'Drag left' },
  { id: 'right', label: 'Burn right', keys: ['ArrowRight', 'KeyD'], buttons: ['right'], touch: 'Drag right' },
  { id: 'faster', label: 'Speed up', keys: ['KeyE'], buttons: ['a'], touch: 'Drag along your path' },
  { id: 'slower', label: 'Slow down', keys: ['KeyQ'], buttons: ['b'], touch: 'Drag against your path' },
  { id: 'aim', label: 'Aim without burning', keys: ['Space'], buttons: ['x'], touch: 'Drag a little' },
  { id: 'zoom-in', label: 'Zoom in', keys: ['Equal', 'NumpadAdd'], buttons: ['rb'], touch: 'Spread' },
  { id: 'zoom-out', label: 'Zoom out', keys: ['Minus', 'NumpadSubtract'], buttons: ['lb'], touch: 'Pinch' },
  { id: 'overview', label: 'Hold to see everything', keys: ['KeyM'], buttons: ['y'], touch: 'Pinch' },
  ...PLANNER_ACTIONS,
  { id: 'burn', label: 'Burn', keys: [], standsFor: ['left', 'up', 'down', 'right'], touch: 'Drag' },
];
