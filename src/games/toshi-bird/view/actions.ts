import { t } from '../../../core/words.ts';
import type { Action } from '../../../platform/input/actions.ts';

export const ACTIONS: readonly Action[] = [
  { id: 'launch', label: t('Launch, or flap'), keys: ['Space'], buttons: ['a'], touch: t('Let go') },
  { id: 'left', label: t('Aim anticlockwise'), keys: ['ArrowLeft', 'KeyA'], buttons: ['left'] },
  { id: 'right', label: t('Aim clockwise'), keys: ['ArrowRight', 'KeyD'], buttons: ['right'] },
  { id: 'up', label: t('More power, or aim up'), keys: ['ArrowUp', 'KeyW'], buttons: ['up'] },
  { id: 'down', label: t('Less power, or aim down'), keys: ['ArrowDown', 'KeyS'], buttons: ['down'] },
  { id: 'nudge-left', label: t('Nudge the last shot anticlockwise'), keys: ['Comma'], buttons: ['lb'] },
  { id: 'nudge-right', label: t('Nudge the last shot clockwise'), keys: ['Period'], buttons: ['rb'] },
  { id: 'nudge-up', label: t('Nudge the last shot’s power up'), keys: ['Equal'] },
  { id: 'nudge-down', label: t('Nudge the last shot’s power down'), keys: ['Minus'] },
  { id: 'repeat', label: t('Repeat the last shot'), keys: ['KeyE'], buttons: ['x'], touch: t('Repeat') },
  { id: 'hurry', label: t('Hold to speed up'), keys: ['KeyC', 'ShiftLeft'], buttons: ['rt'] },
  { id: 'abort', label: t('End this flight'), keys: ['KeyX'], buttons: ['b'] },
  { id: 'rebuild', label: t('Put back what you knocked over'), keys: ['KeyV'], buttons: ['ls'] },
  { id: 'map', label: t('Shot map'), keys: ['KeyM'], buttons: ['y'] },
  { id: 'leave', label: t('Back to the levels'), keys: ['Enter'] },
];
