import { distance, type Point } from '../../core/geometry.ts';
import { pathKey } from '../../core/paths.ts';
import type { Edit, EditorObject } from '../../games/editor-contract.ts';
import type { Board, Tool } from './board.ts';
import { editsFor, movedWith, place, shiftEdits } from './operations.ts';
import type { Grab, PanZoomHooks, Press } from './pan-zoom.ts';
import { boxBetween, handleSpot, isInBox, isRing, objectAt } from './picking.ts';

const OBJECT_SLOP_PX = { mouse: 6, touch: 18 };
const HANDLE_REACH_PX = { mouse: 12, touch: 22 };

export function objectUnder(board: Board, at: Point, isTouch = false): EditorObject | undefined {
  const slop = OBJECT_SLOP_PX[isTouch ? 'touch' : 'mouse'] / board.camera.scale;
  return objectAt(board.objects, at, slop);
}

/** Its index in `board.handles`. A press nearer to the object's centre means the object. */
export function handleUnder(board: Board, at: Point, isTouch = false): number | undefined {
  const { scale } = board.camera;
  let nearest = HANDLE_REACH_PX[isTouch ? 'touch' : 'mouse'] / scale;
  let found: number | undefined;
  board.handles.forEach(({ object, handle }, index) => {
    const away = distance(handleSpot(object, handle, scale), at);
    if (away < nearest && away < distance(object, at)) [nearest, found] = [away, index];
  });
  return found;
}

/** Drags `anchor` along with the pointer, as one step of undo. */
function drag(
  board: Board,
  from: Point,
  anchor: Point,
  editsAt: (to: Point) => Edit[],
  gesture: object,
): Grab {
  const { editing, camera } = board;
  return {
    move(press) {
      const at = camera.toWorld(press);
      const to = board.snap({ x: anchor.x + at.x - from.x, y: anchor.y + at.y - from.y });
      board.report(editing.apply(editsAt(to), { gesture, careful: true }));
    },
    cancel: () => editing.abandon(gesture),
  };
}

function dragObjects(
  board: Board,
  objects: readonly EditorObject[],
  from: Point,
  anchor: Point,
  gesture: object = {},
): Grab {
  const { editing } = board;
  const json = editing.json.value;
  const shifted = (to: Point): Edit[] =>
    shiftEdits(editing, json, objects, { x: to.x - anchor.x, y: to.y - anchor.y });
  return drag(board, from, anchor, shifted, gesture);
}

function dragHandle(board: Board, from: Point, index: number, gesture: object = {}): Grab {
  const { editing } = board;
  const { object, handle } = board.handles[index];
  const json = editing.json.value;
  const pulled = (to: Point): Edit[] => editsFor(editing, json, object.path, handle.dragTo(to));
  // A size grows from what it is, even where its handle is drawn farther out; the others follow the pointer.
  const isDisplaced = handleSpot(object, handle, board.camera.scale) !== handle;
  const anchor =
    handle.kind !== 'size' && (isDisplaced || distance(from, object) < distance(from, handle))
      ? from
      : handle;
  const grab = drag(board, from, anchor, pulled, gesture);
  const release = (): void => {
    board.activeHandle.value = undefined;
  };
  return {
    move(press) {
      grab.move(press);
      board.activeHandle.value = index;
    },
    end: release,
    cancel() {
      grab.cancel?.();
      release();
    },
  };
}

function placeAndDrag(board: Board, tool: Tool, at: Point, keepsTool: boolean): Grab | undefined {
  const gesture = {};
  if (!board.report(place(board.editing, tool, board.snap(at), gesture))) {
    board.tool.value = undefined;
    return undefined;
  }
  const pulled = board.handles.findIndex(({ handle }) => handle.kind === tool.pulls);
  const grab =
    pulled < 0
      ? dragObjects(board, board.selected, at, board.selected[0] ?? at, gesture)
      : dragHandle(board, at, pulled, gesture);
  return {
    ...grab,
    end(moved) {
      grab.end?.(moved);
      if (!keepsTool) board.tool.value = undefined;
    },
  };
}

/** A tap adds or takes away one object, and a drag adds all in a box. */
function gather(board: Board, from: Point, object: EditorObject | undefined): Grab {
  const before = board.selected;
  const stop = (): void => {
    board.marquee = undefined;
  };
  return {
    move(press) {
      const box = boxBetween(from, board.camera.toWorld(press));
      board.marquee = box;
      board.select([...before, ...board.objects.filter((other) => isInBox(other, box))]);
    },
    end(moved) {
      stop();
      if (moved) return;
      if (!object) board.select([]);
      else if (!board.isSelected(object)) board.select([...before, object]);
      else board.select(before.filter(({ path }) => pathKey(path) !== pathKey(object.path)));
    },
    cancel() {
      stop();
      board.select(before);
    },
  };
}

function grab(board: Board, press: Press): Grab | undefined {
  const at = board.camera.toWorld(press);
  board.pointer = undefined;
  if (board.tool.value) return placeAndDrag(board, board.tool.value, at, press.shift);
  const isGathering = press.shift || board.gathering.value;
  const handle = handleUnder(board, at, press.isTouch);
  if (handle !== undefined && !isGathering) return dragHandle(board, at, handle);
  const object = objectUnder(board, at, press.isTouch);
  const isHeld = object?.moveTo !== undefined && board.isSelected(object);
  if (isGathering) {
    const gathering = gather(board, at, object);
    return isHeld ? { ...dragObjects(board, board.selected, at, object), end: gathering.end } : gathering;
  }
  // A wide ring would leave nowhere to pan by, so it is dragged only once it is selected.
  if (!object?.moveTo || (isRing(object) && !isHeld)) return undefined;
  if (!isHeld) board.select([object]);
  return {
    ...dragObjects(board, movedWith(object, board.selected), at, object),
    end: (moved) => moved || board.select([object]),
  };
}

/** What presses on the field do to a board. Whatever they leave alone pans and zooms. */
export function boardGestures(board: Board): PanZoomHooks {
  return {
    grab: (press) => grab(board, press),
    tap(press) {
      const object = objectUnder(board, board.camera.toWorld(press), press.isTouch);
      board.select(object ? [object] : []);
    },
    hover(press) {
      board.pointer = press && !press.isTouch ? board.camera.toWorld(press) : undefined;
    },
    scales: () => board.scales,
    moved() {
      board.fitted = false;
    },
  };
}
