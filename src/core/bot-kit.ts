import type { InputBase } from './game.ts';
import { t } from './words.ts';

type Inside<Value> = Value extends readonly (infer Item)[] ? Item : Value;

/** A sentence on each field. An object, or a list of objects, has its own fields after its sentence. */
export type Guide<Shape> = {
  readonly [Field in keyof Shape]-?: NonNullable<Shape[Field]> extends
    | number
    | string
    | boolean
    | ArrayLike<number>
    ? string
    : readonly [string, Guide<Inside<NonNullable<Shape[Field]>>>];
};

export type AnyGuide = { readonly [field: string]: string | readonly [string, AnyGuide] };

/** What every game's state promises to bots. */
export interface Scored {
  readonly score: number;
  readonly stars: number;
}

export const SCORED: Guide<Scored> = { score: t('Points so far.'), stars: t('Stars earned, from 0 to 3.') };

type Column = ArrayLike<number>;

/** Bodies as bots see them: body `i` is at `x[i]`, `y[i]`. */
export interface BodyColumns {
  readonly count: number;
  readonly id: Column;
  readonly x: Column;
  readonly y: Column;
  readonly vx: Column;
  readonly vy: Column;
  readonly mass: Column;
  readonly radius: Column;
}

export const PLACE = { x: t('Pixels to the right.'), y: t('Pixels down.') };
export const VELOCITY = { vx: t('Pixels a second to the right.'), vy: t('Pixels a second down.') };

export const BODY_COLUMNS: Guide<BodyColumns> = {
  count: t('How many bodies there are. The lists have spare room after them.'),
  id: t('id[i] stays with a body, even when its i changes.'),
  x: t('x[i] is how far right body i is, in pixels.'),
  y: t('y[i] is how far down body i is, in pixels.'),
  vx: t('vx[i] is its speed to the right, in pixels a second.'),
  vy: t('vy[i] is its speed down, in pixels a second.'),
  mass: t('mass[i] is its mass.'),
  radius: t('radius[i] is its radius, in pixels.'),
};

/** What the workshop and the command know of a game, beyond its rules. Playing does not download it. */
export interface BotKit<State = unknown, Event = unknown, Input = InputBase, Fields = AnyGuide> {
  /** The part of the state that bots can rely on. The rest may change in any release. */
  readonly state: Fields;
  /** Those of one player. */
  readonly controls: Partial<Record<keyof Input, string>>;
  /** Finds words that only this game's bots use, to tell which game a file is for. */
  readonly telltale: RegExp;
  /** A bot to start from, and the slug of a level that it wins. */
  readonly starter: { code: string; slug: string };
  /** A sentence on a lost run, from its last state and the events of its last tick. */
  whyLost(state: State, events: readonly Event[]): string;
}

/** A kit whose guide names every field of `Promised`, which the game's real state must then have. */
export type KitFor<Promised, State extends Promised, Event, Input> = BotKit<
  State,
  Event,
  Input,
  Guide<Promised>
>;
