import { batch, effect, signal } from '@preact/signals';
import { indexOfBody } from '../../core/body-index.ts';
import { type BodiesView, TICKS_PER_SECOND } from '../../core/game.ts';
import { distance, type Point } from '../../core/geometry.ts';
import type { Laws } from '../../core/model.ts';
import type { PlotName } from '../../core/plot-names.ts';
import { GAME_UNITS, type Numbers, type Units } from '../../core/units.ts';
import { shownText, t } from '../../core/words.ts';
import type { Framing, OverlayName, SceneView } from '../../games/scene-contract.ts';
import { centreOf } from '../../physics/orbit.ts';
import { centreOfMass } from '../../physics/totals.ts';
import type { PanZoomHooks } from '../editor/pan-zoom.ts';
import type { Playfield, ShownRun } from '../field/playfield.ts';
import { NOTHING_HIDDEN } from './hidden.ts';
import { History, MOST_SAMPLED } from './history.ts';
import { Lens } from './lens.ts';
import {
  AT_REST,
  kinematicsAt,
  type Pose,
  poseOf,
  REST_FRAME,
  type ReferenceFrame,
  toFrame,
} from './reference-frame.ts';
import { CROWD_BODIES, type Sample } from './sample.ts';

export interface InspectionOptions {
  units?: Units;
  view?: SceneView;
  /** Only this many of the lowest ids get trails, names and arrows without being selected. */
  notable?: number;
}

/** A point of the frame, or the id of a body that it sticks to. */
export type RulerEnd = Point | number;

const GAME_VIEW: SceneView = {
  x: 0,
  y: 0,
  span: 0,
  width: 0,
  height: 0,
  frame: 'rest',
  frameBody: '',
  framePartner: '',
  selected: '',
  orbitBody: '',
  orbitPartner: '',
  overlays: ['trails', 'velocity', 'orbit'],
  speed: 1,
  strobe: 0.25,
  trail: 4,
  ruler: [],
  contour: 0,
  raceStep: 1,
  // A game's field has its origin at the top, and its editor counts down from there.
  numbers: 'file',
  plot: 'energy',
  plotPartner: '',
};
const TRAIL_SECONDS = 12;
const STROBE_TICKS = 30;
/** Trails on a chance few of a crowd would only puzzle; its first bodies are the ones that matter. */
const NOTABLE_IN_CROWD = 2;
/** A turning frame shows this many times the pair's distance, which takes in all five Lagrange points. */
const PAIR_SPANS = 2.8;

/** What the user has chosen to look at in one field, and the measurements behind it. It draws nothing. */
export class Inspection {
  readonly playfield: Playfield<ShownRun>;
  readonly history: History;
  readonly lens: Lens;
  readonly notable: number;
  /** At 1×. */
  readonly ticksPerSecond: number;
  readonly selected = signal<number | undefined>();
  readonly frame = signal(REST_FRAME);
  readonly overlays = signal<ReadonlySet<OverlayName>>(new Set());
  readonly strobeTime = signal(0);
  readonly trailTime = signal(0);
  readonly ruler = signal<readonly [RulerEnd, RulerEnd] | undefined>();
  /** The ids of the one or two bodies that the user measures orbits from. None leaves it to each body. */
  readonly chosenCentre = signal<readonly number[]>([]);
  readonly raceStepFactor = signal(1);
  /** The potential from one contour to the next, or 0 until one is found. */
  contourStep: number;
  readonly numbers = signal<Numbers>('school');
  readonly plotted = signal<PlotName>('energy');
  /** The id of the body that plots set beside the selected one. */
  readonly plotPartner = signal<number | undefined>();
  /** Counts up a few times a second while the readings change. */
  readonly revision = signal(0);
  /** Set when the readings have changed although the tick has not. */
  staleReadings = true;
  /** Lets a screen take a press on the field before it pans or selects. */
  pointerHooks: Pick<PanZoomHooks, 'grab' | 'hover'> = {};
  /** When a body was last put somewhere by hand, which is where its trail begins. */
  lastMoveOf: (id: number) => number = () => -Infinity;
  hidden = NOTHING_HIDDEN;
  private contacts?: { tick: number; forces?: Record<'x' | 'y', ArrayLike<number>> };
  private readonly storedUnits: Units;
  private readonly opening: SceneView;
  /** The times that the screen chooses where a scene leaves them at 0. */
  private readonly automatic: { strobe: number; trail: number };
  /** The last known names of the bodies that the view names, which may merge or go. */
  private readonly knownNames = new Map<number | undefined, string>();

  constructor(
    playfield: Playfield<ShownRun>,
    { units = GAME_UNITS, view = GAME_VIEW, notable = Infinity }: InspectionOptions = {},
  ) {
    this.playfield = playfield;
    this.storedUnits = units;
    this.numbers.value = view.numbers;
    this.plotted.value = view.plot;
    this.opening = view;
    this.notable = Math.min(notable, this.bodies.count > CROWD_BODIES ? NOTABLE_IN_CROWD : MOST_SAMPLED);
    this.ticksPerSecond = view.speed / playfield.secondsPerTick || TICKS_PER_SECOND;
    const stride = Math.max(1, Math.round(this.ticksPerSecond / TICKS_PER_SECOND));
    this.history = new History(playfield.secondsPerTick, stride, this.notable);
    this.lens = new Lens(playfield.surface.viewport);
    this.selected.value = view === GAME_VIEW ? this.bodies.id[0] : this.idOfName(view.selected);
    this.overlays.value = new Set(view.overlays);
    this.automatic = {
      strobe: STROBE_TICKS * playfield.secondsPerTick,
      trail: TRAIL_SECONDS * this.ticksPerSecond * playfield.secondsPerTick,
    };
    this.strobeTime.value = view.strobe || this.automatic.strobe;
    this.trailTime.value = view.trail || this.automatic.trail;
    this.chosenCentre.value = [view.orbitBody, view.orbitPartner].flatMap(
      (name) => this.idOfName(name) ?? [],
    );
    const [from, to] = view.ruler.map(({ x, y, body }) => this.idOfName(body) ?? { x, y });
    if (to !== undefined) this.ruler.value = [from, to];
    this.plotPartner.value = this.idOfName(view.plotPartner);
    this.raceStepFactor.value = view.raceStep;
    this.contourStep = view.contour;
    this.resetCamera();
    effect(() => {
      const { body, partner } = this.frame.value;
      for (const id of [
        this.selected.value,
        this.plotPartner.value,
        body,
        partner,
        ...this.chosenCentre.value,
      ])
        this.knownNames.set(id, this.nameOf(id) || (this.knownNames.get(id) ?? ''));
    });
  }

  /** A component that reads this, or `time`, is rendered again as the run moves on. */
  get bodies(): BodiesView {
    void this.revision.value;
    return this.playfield.run.game.bodies(this.playfield.run.state);
  }

  /** A component that reads this is rendered again when the user chooses other units. */
  get units(): Units {
    return { ...this.storedUnits, numbers: this.numbers.value };
  }

  /** A game's numbers are always shown as its level has them. */
  get offersUnits(): boolean {
    return this.opening !== GAME_VIEW;
  }

  get laws(): Laws {
    const { model, run } = this.playfield;
    return model.laws(run.level, run.state);
  }

  get time(): number {
    void this.revision.value;
    return this.playfield.run.tick * this.playfield.secondsPerTick;
  }

  /** All the bodies at the present tick. */
  get present(): Sample & BodiesView {
    const { bodies } = this;
    return { ...bodies, time: this.time, centre: centreOfMass(bodies) };
  }

  /** The index of the selected body, or -1. */
  get selectedIndex(): number {
    return indexOfBody(this.bodies, this.selected.value ?? -1);
  }

  /** The indices of the chosen centre's bodies, unless one is gone or is this body itself. */
  chosenCentreOf(index: number): number[] {
    const chosen = this.chosenCentre.value.map((id) => indexOfBody(this.bodies, id));
    return chosen.includes(-1) || chosen.includes(index) ? [] : chosen;
  }

  /** The indices of what this body orbits: none, one body, or a pair. */
  centreOf(index: number): number[] {
    if (index < 0) return [];
    const chosen = this.chosenCentreOf(index);
    return chosen.length > 0 ? chosen : centreOf(this.bodies, this.laws, index);
  }

  /** As it is shown, such as "Sun", or "the centre of mass of A and B". */
  nameOfCentre(centre: readonly number[]): string {
    const [first = '', second] = centre.map((index) => shownText(this.nameAt(index)));
    return centre.length > 1 ? t('the centre of mass of {first} and {second}', { first, second }) : first;
  }

  /** The indices of two bodies that circle each other: this one's pair of suns, or its one sun and itself. */
  pairAround(index: number): number[] {
    const centre = this.centreOf(index);
    return centre.length === 1 ? [...centre, index] : centre;
  }

  /** The acceleration that walls and other bodies give to one that rests against them. */
  pushOn(index: number): Point {
    const { model, run } = this.playfield;
    const { mass, held } = this.bodies;
    if (this.contacts?.tick !== run.tick)
      this.contacts = { tick: run.tick, forces: model.contactForces?.(run.level, run.state) };
    const { forces } = this.contacts;
    if (!forces || held[index]) return { x: 0, y: 0 };
    // A body without mass has its force given per unit of mass.
    return { x: forces.x[index] / (mass[index] || 1), y: forces.y[index] / (mass[index] || 1) };
  }

  /** In English, as files and rules know the body. */
  nameAt(index: number): string {
    const { model, run } = this.playfield;
    return model.bodyName(run.level, run.state, index);
  }

  /** Takes over the choices made on an earlier run of the same game. */
  continuing(earlier: Inspection | undefined): this {
    if (!earlier) return this;
    this.overlays.value = earlier.overlays.peek();
    this.plotted.value = earlier.plotted.peek();
    this.strobeTime.value = earlier.strobeTime.peek();
    this.trailTime.value = earlier.trailTime.peek();
    if (earlier.frame.peek().kind === 'rest') return this;
    this.frame.value = earlier.frame.peek();
    this.lens.framing = earlier.lens.framing;
    return this;
  }

  /** '' if there is no such body now. */
  nameOf(id: number | undefined): string {
    const index = indexOfBody(this.bodies, id ?? -1);
    return index < 0 ? '' : this.nameAt(index);
  }

  shownNameOf(id: number | undefined): string {
    return shownText(this.nameOf(id));
  }

  /** While a body that the frame needs is missing, the frame stands where it last was. */
  poseAt(instant: Sample): Pose {
    return poseOf(this.frame.value, instant) ?? { ...this.lens.pose, vx: 0, vy: 0, spin: 0 };
  }

  show(overlay: OverlayName, shown: boolean): void {
    const overlays = new Set(this.overlays.value);
    if (shown && !this.hidden.overlay(overlay)) overlays.add(overlay);
    else overlays.delete(overlay);
    this.overlays.value = overlays;
  }

  /** Selects the body this many places on, going round. */
  selectNext(step: 1 | -1): void {
    const { count, id } = this.bodies;
    const from = this.selectedIndex;
    if (count > 0)
      this.selected.value = id[(from < 0 ? Math.min(0, step) + count : from + step + count) % count];
  }

  chooseFrame(frame: ReferenceFrame): void {
    this.lens.hold(this.framingFor(frame));
    batch(() => {
      this.frame.value = frame;
      if (frame.kind === 'rotating') this.show('lagrange', true);
    });
  }

  /** Back to the frame and the camera that it opened with. */
  resetCamera(): void {
    const { x, y, span, width, height, frame: kind, frameBody, framePartner } = this.opening;
    const frame = { kind, body: this.idOfName(frameBody) ?? -1, partner: this.idOfName(framePartner) ?? -1 };
    this.frame.value = poseOf(frame, this.present) ? frame : REST_FRAME;
    this.lens.framing = span > 0 ? { x, y, span, width, height } : undefined;
    this.lens.pose = AT_REST;
  }

  /** Where an end of the ruler is in the frame, unless it sticks to a body that is gone. */
  placeOf(end: RulerEnd, instant: Sample): Point | undefined {
    if (typeof end !== 'number') return end;
    const index = indexOfBody(instant, end);
    return index < 0 ? undefined : toFrame(this.poseAt(instant), kinematicsAt(instant, index));
  }

  /** All the choices made here, as a scene keeps them. */
  currentView(): SceneView {
    const { kind, body, partner } = this.frame.value;
    const { x, y, span, width, height } = this.lens.framing ?? this.opening;
    const name = (id: number | undefined): string => this.knownNames.get(id) ?? '';
    const chosen = (time: number, automatic: number): number => (time === automatic ? 0 : time);
    return {
      x,
      y,
      span,
      width,
      height,
      frame: kind,
      frameBody: name(body),
      framePartner: name(partner),
      selected: name(this.selected.value),
      orbitBody: name(this.chosenCentre.value[0]),
      orbitPartner: name(this.chosenCentre.value[1]),
      overlays: [...this.overlays.value],
      speed: this.opening.speed,
      strobe: chosen(this.strobeTime.value, this.automatic.strobe),
      trail: chosen(this.trailTime.value, this.automatic.trail),
      ruler: (this.ruler.value ?? []).map((end) =>
        typeof end === 'number' ? { x: 0, y: 0, body: this.nameOf(end) } : { ...end, body: '' },
      ),
      contour: this.overlays.value.has('potential') ? this.contourStep : 0,
      raceStep: this.raceStepFactor.value,
      numbers: this.numbers.value,
      plot: this.plotted.value,
      plotPartner: name(this.plotPartner.value),
    };
  }

  /** The camera moves to the frame's origin, and keeps in view what it shows. In the rest frame it stays. */
  private framingFor(frame: ReferenceFrame): Partial<Framing> {
    const { lens, present } = this;
    const pose = poseOf(frame, present);
    if (frame.kind === 'rest' || !pose) return lens.middle();
    if (frame.kind === 'rotating') {
      const [body, partner] = [frame.body, frame.partner].map((id) =>
        kinematicsAt(present, indexOfBody(present, id)),
      );
      return { x: 0, y: 0, span: PAIR_SPANS * distance(body, partner), width: 0, height: 0 };
    }
    const places = Array.from({ length: Math.min(present.count, this.notable) }, (_, i) =>
      kinematicsAt(present, i),
    );
    return lens.centredOn(pose, places);
  }

  private idOfName(name: string): number | undefined {
    const { count, id } = this.bodies;
    for (let i = 0; name && i < count; i++) if (this.nameAt(i) === name) return id[i];
    return undefined;
  }
}
