import type { Action } from '../../../platform/input/actions.ts';
import type { Controls } from '../../../platform/input/controls.ts';
import type { Input } from '../model/schema.ts';

/** A lone player has both sets of keys. */
export const ACTIONS: Action[] = [
  { id: 'left', label: 'Left', keys: ['KeyA'], buttons: ['left'], player: 0, touch: '←' },
  { id: 'right', label: 'Right', keys: ['KeyD'], buttons: ['right'], player: 0, touch: '→' },
  { id: 'fire', label: 'Fire', keys: ['Space', 'KeyW'], buttons: ['a', 'x', 'rt'], player: 0 },
  { id: 'left2', label: 'Left, second set', keys: ['ArrowLeft'], buttons: ['left'], player: 1, touch: '←' },
  {
    id: 'right2',
    label: 'Right, second set',
    keys: ['ArrowRight'],
    buttons: ['right'],
    player: 1,
    touch: '→',
  },
  {
    id: 'fire2',
    label: 'Fire, second set',
    keys: ['ArrowUp'],
    buttons: ['a', 'x', 'rt'],
    player: 1,
    touch: 'Fire',
  },
  { id: 'leave', label: 'Leave', keys: ['KeyQ'] },
];

/** Reads one player, whose actions end in any of `suffixes`. Of two held directions the later one wins. */
function playerReader(controls: Controls, suffixes: string[]): () => { move: number; fire: number } {
  let latest = 0;
  const held = (action: string): number => Number(suffixes.some((suffix) => controls.held(action + suffix)));
  const pressed = (action: string): boolean => suffixes.some((suffix) => controls.pressed(action + suffix));
  return () => {
    if (pressed('left')) latest = -1;
    if (pressed('right')) latest = 1;
    const [left, right] = [held('left'), held('right')];
    return { move: left && right ? latest : right - left, fire: held('fire') };
  };
}

export function inputReader(controls: Controls, players: number): () => Partial<Input> {
  controls.players = players;
  if (players === 1) return playerReader(controls, ['', '2']);
  const [first, second] = [playerReader(controls, ['']), playerReader(controls, ['2'])];
  return () => {
    const { move, fire } = second();
    return { ...first(), move2: move, fire2: fire };
  };
}
