import type { LevelBase } from '../../core/level.ts';
import { storedText, t } from '../../core/words.ts';
import type { PaletteItem } from '../../games/editor-contract.ts';
import { line, shape } from '../../render/paint.ts';
import type { Sprite } from '../../render/sprite.ts';
import type { Editing } from './editing.ts';

const NOTE_ICON: Sprite = {
  extent: 1.25,
  paint(pen) {
    shape(
      pen,
      'M-.7-.75h1.4q.3 0 .3.3v.65q0 .3-.3.3h-.75l-.5.4v-.4h-.15q-.3 0-.3-.3v-.65q0-.3.3-.3z',
      '#dfe6ff',
    );
    line(pen, 'M-.6-.3h1.2M-.6.05h.7', '#1d2850', 0.14);
  },
};

/** The game's own pieces, and the note that every game has. */
export function paletteOf({ kit, stage }: Editing): PaletteItem<LevelBase>[] {
  const note: PaletteItem<LevelBase> = {
    label: t('Note'),
    icon: NOTE_ICON,
    list: () => ['notes'],
    create: ({ x, y }) => ({ text: storedText('Your note'), x, y, stage: stage.value }),
  };
  return [...kit.palette, note];
}
