import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { Point } from '../../core/geometry.ts';
import { t } from '../../core/words.ts';
import { SpriteIcon } from '../../ui/sprite-icon.tsx';
import type { Board, Tool } from './board.ts';
import { place } from './operations.ts';
import type { PanZoom } from './pan-zoom.ts';
import { freeSpot } from './picking.ts';

const SPIRAL_STEP_PX = 32;

interface PaletteProps {
  board: Board;
  panZoom: PanZoom;
  /** Something has been placed without a press on the field. */
  onPlaced(): void;
}

/** A click takes a piece in hand, a drag drops it on the field, and Enter places it near the middle. */
export function Palette({ board, panZoom, onPlaced }: PaletteProps): JSX.Element {
  const { camera } = board;
  const wasDragged = useRef(false);
  const drop = (tool: Tool, at: Point): void => {
    board.tool.value = undefined;
    if (board.report(place(board.editing, tool, board.snap(at)))) onPlaced();
  };
  const onField = (event: PointerEvent): Point | undefined => {
    const at = panZoom.locate(event);
    const isInside = at.x >= 0 && at.y >= 0 && at.x <= camera.width && at.y <= camera.height;
    return isInside ? camera.toWorld(at) : undefined;
  };
  const piece = (tool: Tool): JSX.Element => (
    <button
      key={tool.label}
      type="button"
      aria-pressed={board.tool.value === tool}
      onPointerDown={(event) => {
        wasDragged.current = false;
        event.currentTarget.setPointerCapture(event.pointerId);
      }}
      onPointerMove={(event) => {
        if (!event.currentTarget.hasPointerCapture(event.pointerId)) return;
        board.pointer = onField(event);
        wasDragged.current ||= board.pointer !== undefined;
        if (wasDragged.current) board.tool.value = tool;
      }}
      onPointerUp={(event) => {
        const at = onField(event);
        board.pointer = undefined;
        if (at) drop(tool, at);
        else if (wasDragged.current) board.tool.value = undefined;
      }}
      onClick={(event) => {
        if (event.detail === 0) drop(tool, freeSpot(board.objects, camera, SPIRAL_STEP_PX / camera.scale));
        else if (!wasDragged.current) board.tool.value = board.tool.value === tool ? undefined : tool;
      }}
    >
      <SpriteIcon sprite={tool.icon} size={38} />
      <span>{tool.label}</span>
    </button>
  );
  return (
    <section class="editor-palette" aria-label={t('Pieces')}>
      {board.palette.map(piece)}
    </section>
  );
}
