import { eitherOf } from '../../core/fields.ts';
import type { LevelBase, Note } from '../../core/level.ts';
import type { GameModel } from '../../core/model.ts';
import { listAt } from '../../core/paths.ts';
import { shownText, t } from '../../core/words.ts';
import type { EditorKit, Problem } from '../../games/editor-contract.ts';
import type { Insight } from './editing.ts';

const NAMES_OFFERED = 2;

/** The names of the bodies that a stage starts with. */
function startingNames(
  { game, bodyName }: GameModel,
  kit: EditorKit,
  whole: LevelBase,
  stage: number,
): string[] {
  const alone = kit.stages?.only(whole, stage % listAt(whole, kit.stages.list).length) ?? whole;
  const level = kit.still?.(alone) ?? alone;
  const state = game.start(level, level.seed);
  return Array.from({ length: game.bodies(state).count }, (_, index) => bodyName(level, state, index));
}

/** What a valid level holds that its author hardly means. Files may hold all of it, so none stops play. */
function doubtsAbout(model: GameModel, kit: EditorKit, level: LevelBase): Problem[] {
  const stages = kit.reachableStages?.(level) ?? (kit.stages ? listAt(level, kit.stages.list).length : 1);
  const namesByStage: string[][] = [];
  const noteDoubt = ({
    text,
    stage,
    follows,
    fromSeconds,
    untilSeconds,
  }: Note): [keyof Note, string] | undefined => {
    if (!text.trim()) return ['text', t('is empty')];
    if (untilSeconds <= fromSeconds)
      return ['untilSeconds', t('must come after Shown from, or the note never shows')];
    if (stage >= stages)
      return ['stage', t('is past the last stage, {last}, so the note never shows', { last: stages - 1 })];
    if (!follows) return undefined;
    namesByStage[stage] ??= startingNames(model, kit, level, stage);
    const names = namesByStage[stage];
    if (names.includes(follows)) return undefined;
    const offered = names.slice(0, NAMES_OFFERED).map((name) => `“${shownText(name)}”`);
    return [
      'follows',
      offered.length > 0
        ? t('must name something in the level, such as {names}', { names: eitherOf(offered) })
        : t('must name something in the level'),
    ];
  };
  return [
    ...(level.name.trim() ? [] : [{ path: ['name'], message: t('is empty') }]),
    ...level.notes.flatMap((note, index) => {
      const doubt = noteDoubt(note);
      return doubt ? [{ path: ['notes', index, doubt[0]], message: doubt[1] }] : [];
    }),
    ...(kit.doubts?.(level) ?? []),
  ];
}

export function insightInto(model: GameModel, kit: EditorKit): Insight {
  return {
    doubts: (level) => doubtsAbout(model, kit, level),
    bodyNames: (level, stage) => startingNames(model, kit, level, stage),
  };
}
