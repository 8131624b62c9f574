import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { boxAround, lerp, type Point } from '../../core/geometry.ts';
import type { Note } from '../../core/level.ts';
import { shownText } from '../../core/words.ts';
import type { Frame } from '../../games/view-contract.ts';
import { arrow } from '../../render/paint.ts';
import { freeArea, type Viewport } from '../../render/viewport.ts';
import { PromptText } from '../../ui/prompt.tsx';
import { bestSeat, discAt, type Guest, keptInside, type Obstacle, overlaps } from '../../ui/seating.ts';
import type { Overlay, Playfield, ShownRun } from './playfield.ts';

const ARROW_COLOUR = '#e9eeffcc';
const MARGIN_PX = 5;
const ROOM_FOR_ARROW_PX = 22;
/** Looking makes the browser lay the page out, so most frames do without. */
const SECONDS_BETWEEN_LOOKS = 0.1;
/** A note fades for what passes under it, and moves for what stays this many looks. */
const LOOKS_BEFORE_MOVING = 7;
const PROMPT_HEIGHT_SHARE = 0.16;
const PROMPT_DROP_PX = 96;
const MOVE_RATE = 10;
/** Bodies are listed oldest first, so these are the player and the level's own, not its debris. */
const MOST_BODIES_AVOIDED = 60;

/** Where a note's `x` and `y` are measured from, or nothing if the body that it follows is gone. */
export function noteOrigin({ model, run, motion }: Playfield<ShownRun>, note: Note): Point | undefined {
  if (!note.follows) return { x: 0, y: 0 };
  const bodies = run.game.bodies(run.state);
  for (let i = 0; i < bodies.count; i++) {
    if (model.bodyName(run.level, run.state, i) === note.follows) return { x: motion.x[i], y: motion.y[i] };
  }
  return undefined;
}

function isDue(playfield: Playfield<ShownRun>, note: Note, { mode, gameSeconds }: Frame<unknown>): boolean {
  const { phase, stage } = playfield.run.status;
  const onTime = gameSeconds >= note.fromSeconds && gameSeconds < note.untilSeconds && phase === 'playing';
  return note.stage === stage && (mode === 'edit' || onTime);
}

/** What no note should hide: the bodies, and the HUD's own words and buttons. */
function obstaclesOn({ run, motion, surface }: Playfield<ShownRun>, hud: Element): Obstacle[] {
  const { camera } = surface.viewport;
  const { count, radius } = run.game.bodies(run.state);
  const bodies = Array.from({ length: Math.min(count, MOST_BODIES_AVOIDED) }, (_, i) =>
    discAt(camera.toScreen({ x: motion.x[i], y: motion.y[i] }), radius[i] * camera.scale),
  );
  const corner = hud.getBoundingClientRect();
  const parts = [...hud.querySelectorAll('p:not(.note), li, button')].map((part) => {
    const { x, y, width, height } = part.getBoundingClientRect();
    return { x: x - corner.x, y: y - corner.y, width, height };
  });
  return [...bodies, ...parts];
}

/** Words that are seated among the notes, such as a lesson. */
export interface Prompt {
  id: string;
  content: ComponentChildren;
  /** A point of the world to sit below. Otherwise it sits near the top of the screen. */
  under?: Point;
}

/** Where a label wants to be on the screen, and what it speaks of. */
type Wish = Pick<Guest, 'wanted' | 'subject'>;

function wishOf(playfield: Playfield<ShownRun>, note: Note, frame: Frame<unknown>): Wish | undefined {
  const origin = isDue(playfield, note, frame) ? noteOrigin(playfield, note) : undefined;
  if (!origin) return undefined;
  const { camera } = playfield.surface.viewport;
  const { x, y, arrowX, arrowY, follows } = note;
  const place = { x: origin.x + x, y: origin.y + y };
  const subject = follows && !hasArrow(note) ? origin : { x: place.x + arrowX, y: place.y + arrowY };
  return { wanted: camera.toScreen(place), subject: camera.toScreen(subject) };
}

function hasArrow({ arrowX, arrowY }: Note): boolean {
  return arrowX !== 0 || arrowY !== 0;
}

/** A prompt keeps to one place, where it can be read however fast the action is. */
function promptWish(viewport: Viewport, under: Point | undefined): Wish {
  const { x, y, width, height } = freeArea(viewport);
  const subject = under
    ? viewport.camera.toScreen(under)
    : { x: x + width / 2, y: y + height * PROMPT_HEIGHT_SHARE };
  return {
    wanted: { x: subject.x, y: subject.y + (under ? PROMPT_DROP_PX * viewport.uiScale : 0) },
    subject,
  };
}

/** One note or prompt on the screen. */
class Label {
  private readonly element: HTMLElement;
  private readonly hasArrow: boolean;
  private wish?: Wish;
  private size = { width: 0, height: 0 };
  /** From the place that it wants to the seat taken. Undefined until it has one. */
  private shift?: { now: Point; goal: Point };
  private looksHiding = 0;

  constructor(element: HTMLElement, hasArrow: boolean) {
    this.element = element;
    this.hasArrow = hasArrow;
  }

  /** Shows the label for this frame or, with no wish, hides it. Returns whether it is shown. */
  update(viewport: Viewport, wish: Wish | undefined): boolean {
    this.wish = wish;
    if (!wish || viewport.resized) this.shift = undefined;
    return this.element.classList.toggle('shown', wish !== undefined);
  }

  get isSeated(): boolean {
    return this.shift !== undefined;
  }

  /** Sees what the note hides, moves it if need be, and adds it to the obstacles. */
  look(viewport: Viewport, obstacles: Obstacle[]): void {
    this.measure();
    const { guest } = this;
    if (this.hasArrow) obstacles.push(discAt(guest.subject, ROOM_FOR_ARROW_PX));
    if (!this.shift || this.looksHiding >= LOOKS_BEFORE_MOVING) {
      const seat = bestSeat(guest, freeArea(viewport), obstacles);
      const goal = { x: seat.x - guest.wanted.x, y: seat.y - guest.wanted.y };
      this.shift = { now: this.shift?.now ?? goal, goal };
      this.looksHiding = 0;
    }
    const box = boxAround(shifted(viewport, guest, this.shift.goal), guest.width - 1, guest.height - 1);
    const hides = obstacles.some((obstacle) => overlaps(box, obstacle));
    this.looksHiding = hides ? this.looksHiding + 1 : 0;
    this.element.classList.toggle('faint', hides);
    obstacles.push(box);
  }

  measure(): void {
    const { offsetWidth, offsetHeight } = this.element;
    this.size = { width: offsetWidth + 2 * MARGIN_PX, height: offsetHeight + 2 * MARGIN_PX };
  }

  draw(viewport: Viewport): void {
    const { guest } = this;
    let seat = guest.wanted;
    if (this.shift) {
      const { now, goal } = this.shift;
      const share = viewport.reducedMotion ? 1 : 1 - Math.exp(-MOVE_RATE * viewport.deltaSeconds);
      this.shift.now = { x: lerp(now.x, goal.x, share), y: lerp(now.y, goal.y, share) };
      seat = shifted(viewport, guest, this.shift.now);
    }
    this.element.style.translate = `calc(${seat.x}px - 50%) calc(${seat.y}px - 50%)`;
    viewport.labels.reserveAhead(boxAround(seat, guest.width, guest.height));
    if (this.hasArrow) drawArrow(viewport, seat, guest);
  }

  private get guest(): Guest {
    return { ...this.size, ...(this.wish as Wish) };
  }
}

function shifted(viewport: Viewport, guest: Guest, { x, y }: Point): Point {
  return keptInside(freeArea(viewport), guest, { x: guest.wanted.x + x, y: guest.wanted.y + y });
}

function drawArrow(viewport: Viewport, { x, y }: Point, { subject, width, height }: Guest): void {
  const [dx, dy] = [subject.x - x, subject.y - y];
  const inside = Math.min(width / Math.abs(dx), height / Math.abs(dy)) / 2;
  if (inside >= 1) return;
  const outside = 1 - inside;
  arrow(viewport.inScreen(), x + dx * inside, y + dy * inside, dx * outside, dy * outside, ARROW_COLOUR, 2.5);
}

function notesOverlay(
  playfield: Playfield<ShownRun>,
  holder: HTMLElement,
  currentPrompt: () => Prompt | undefined,
): Overlay {
  const { viewport } = playfield.surface;
  const { notes } = playfield.run.level;
  const promptLabel = new Label(holder.children[notes.length] as HTMLElement, false);
  let promptId: string | undefined;
  const labels = notes.map((note, i) => new Label(holder.children[i] as HTMLElement, hasArrow(note)));
  let sinceLook = 0;
  return {
    draw(frame) {
      holder.classList.toggle('turned', viewport.camera.rotation !== 0);
      const shown = labels.filter((label, i) => label.update(viewport, wishOf(playfield, notes[i], frame)));
      const prompt = currentPrompt();
      // Each prompt looks for a seat of its own.
      if (prompt?.id !== promptId) promptLabel.update(viewport, undefined);
      promptId = prompt?.id;
      if (promptLabel.update(viewport, prompt && promptWish(viewport, prompt.under))) shown.push(promptLabel);
      if (shown.length === 0) return;
      sinceLook += viewport.deltaSeconds;
      // An author sees each note exactly where it was put.
      if (frame.mode === 'edit') for (const label of shown) label.measure();
      else if (sinceLook >= SECONDS_BETWEEN_LOOKS || shown.some((label) => !label.isSeated)) {
        sinceLook = 0;
        const obstacles = obstaclesOn(playfield, holder.parentElement as Element);
        for (const label of shown) label.look(viewport, obstacles);
      }
      for (const label of shown) label.draw(viewport);
    },
  };
}

interface NotesProps {
  playfield: Playfield<ShownRun>;
  prompt?: Prompt;
}

/** The level's notes and any prompt, kept upright, on screen and clear of the action whatever the camera does. */
export function Notes({ playfield, prompt }: NotesProps): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  const latest = useRef(prompt);
  latest.current = prompt;
  useLayoutEffect(() => {
    const overlay = notesOverlay(playfield, holder.current as HTMLElement, () => latest.current);
    playfield.overlays.add(overlay);
    return () => void playfield.overlays.delete(overlay);
  }, [playfield]);
  return (
    <div ref={holder}>
      {playfield.run.level.notes.map((note, i) => (
        <p key={i} class="note">
          <PromptText text={shownText(note.text)} />
        </p>
      ))}
      <p key="prompt" class="note prompt" aria-live="polite">
        {prompt?.content}
      </p>
    </div>
  );
}
