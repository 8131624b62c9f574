import { t, tIn } from '../../../core/words.ts';
import { PLANNER_ACTIONS } from '../../../planner/keys.ts';
import type { Action } from '../../../platform/input/actions.ts';

export const actions: readonly Action[] = [
  { id: 'up', label: t('Burn up'), keys: ['ArrowUp', 'KeyW'], buttons: ['up'], touch: t('Drag up') },
  {
    id: 'down',
    label: t('Burn down'),
    keys: ['ArrowDown', 'KeyS'],
    buttons: ['down'],
    touch: t('Drag down'),
  },
  {
    id: 'left',
    label: t('Burn left'),
    keys: ['ArrowLeft', 'KeyA'],
    buttons: ['left'],
    touch: t('Drag left'),
  },
  {
    id: 'right',
    label: t('Burn right'),
    keys: ['ArrowRight', 'KeyD'],
    buttons: ['right'],
    touch: t('Drag right'),
  },
  {
    id: 'faster',
    label: tIn('ship', 'Speed up'),
    keys: ['KeyE'],
    buttons: ['a'],
    touch: t('Drag along your path'),
  },
  {
    id: 'slower',
    label: tIn('ship', 'Slow down'),
    keys: ['KeyQ'],
    buttons: ['b'],
    touch: t('Drag against your path'),
  },
  { id: 'aim', label: t('Aim without burning'), keys: ['Space'], buttons: ['x'], touch: t('Drag a little') },
  {
    id: 'zoom-in',
    label: t('Zoom in'),
    keys: ['Equal', 'NumpadAdd'],
    buttons: ['rb'],
    touch: tIn('fingers', 'Spread'),
  },
  {
    id: 'zoom-out',
    label: t('Zoom out'),
    keys: ['Minus', 'NumpadSubtract'],
    buttons: ['lb'],
    touch: t('Pinch'),
  },
  { id: 'overview', label: t('Hold to see everything'), keys: ['KeyM'], buttons: ['y'], touch: t('Pinch') },
  ...PLANNER_ACTIONS,
  { id: 'burn', label: t('Burn'), keys: [], standsFor: ['left', 'up', 'down', 'right'], touch: t('Drag') },
];
