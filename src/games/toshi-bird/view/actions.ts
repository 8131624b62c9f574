import type { Action } from '../../../platform/input/actions.ts';

export const ACTIONS: readonly Action[] = [
  { id: 'launch', label: 'Launch, or flap', keys: ['Space'], buttons: ['a'], touch: 'Let go' },
  { id: 'left', label: 'Aim anticlockwise', keys: ['ArrowLeft', 'KeyA'], buttons: ['left'] },
  { id: 'right', label: 'Aim clockwise', keys: ['ArrowRight', 'KeyD'], buttons: ['right'] },
  { id: 'up', label: 'More power, or aim up', keys: ['ArrowUp', 'KeyW'], buttons: ['up'] },
  { id: 'down', label: 'Less power, or aim down', keys: ['ArrowDown', 'KeyS'], buttons: ['down'] },
  { id: 'nudge-left', label: 'Nudge the last shot anticlockwise', keys: ['Comma'], buttons: ['lb'] },
  { id: 'nudge-right', label: 'Nudge the last shot clockwise', keys: ['Period'], buttons: ['rb'] },
  { id: 'nudge-up', label: 'Nudge the last shot’s power up', keys: ['Equal'] },
  { id: 'nudge-down', label: 'Nudge the last shot’s power down', keys: ['Minus'] },
  { id: 'repeat', label: 'Repeat the last shot', keys: ['KeyE'], buttons: ['x'], touch: 'Repeat' },
  { id: 'hurry', label: 'Hold to speed up', keys: ['KeyC', 'ShiftLeft'], buttons: ['rt'] },
  { id: 'abort', label: 'End this flight', keys: ['KeyX'], buttons: ['b'] },
  { id: 'rebuild', label: 'Put back what you knocked over', keys: ['KeyV'], buttons: ['ls'] },
  { id: 'map', label: 'Shot map', keys: ['KeyM'], buttons: ['y'] },
  { id: 'leave', label: 'Back to the levels', keys: ['Enter'] },
];
