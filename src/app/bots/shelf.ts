import { computed } from '@preact/signals';
import * as v from 'valibot';
import { COURSE } from '../../bots/course/index.ts';
import type { Step } from '../../bots/course/step.ts';
import { botSchema } from '../../bots/files.ts';
import type { BotKit } from '../../core/bot-kit.ts';
import { storedText, t } from '../../core/words.ts';
import { botKits } from '../../games/bot-kits.ts';
import { findView } from '../../games/views.ts';
import { saves } from '../../platform/storage/index.ts';
import type { Shelf } from '../editor/autosave.ts';

export const savedBotSchema = v.object({
  ...botSchema.entries,
  seed: v.optional(v.number()),
  /** The id of the step of the course that it is for. */
  step: v.optional(v.string()),
  passed: v.optional(v.boolean()),
});
export type SavedBot = v.InferOutput<typeof savedBotSchema>;

export const MY_BOTS: Shelf = {
  drafts: saves.myBots,
  conflictText: t('Another tab changed this bot too. Both versions are in My bots.'),
};

/** Newest first, with the work on the course. */
export const savedBots = computed(() =>
  saves.myBots.list.value.flatMap(({ id, json }) => (v.is(savedBotSchema, json) ? { id, bot: json } : [])),
);

export const passedSteps = computed(
  () => new Set(savedBots.value.flatMap(({ bot }) => (bot.passed && bot.step) || [])),
);

export const idOfStep = ({ id }: Step): string => `course-${id}`;
export const stepKeptAt = (id: string): Step | undefined => COURSE.find((step) => idOfStep(step) === id);

export function botAddress(id: string): string {
  const step = stepKeptAt(id);
  return step ? `#/bots/course/${step.id}` : `#/bots/mine/${id}`;
}

export const stepAddress = (step: Step): string => botAddress(idOfStep(step));
export const starterAddress = (game: string): string => `#/bots/new/${game}`;

export const kitOf = (game: string): BotKit => botKits.get(game) as BotKit;
export const titleOf = (game: string): string => findView(game)?.card.title ?? game;

const NEW_NAMES: Record<string, string> = {
  'space-junk': storedText('My Space Junk bot'),
  'toshi-bird': storedText('My Toshi Bird bot'),
  'bubble-trouble': storedText('My Bubble Trouble bot'),
};

export function starterOf(game: string): SavedBot {
  const { code, slug } = kitOf(game).starter;
  return { name: NEW_NAMES[game] ?? storedText('My bot'), game, level: slug, code };
}

export function startOfStep({ id, title, game, start }: Step): SavedBot {
  return { name: title, game, code: start, step: id };
}
