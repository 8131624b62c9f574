import { type CatalogEntry, catalogOf, loadLevel, writtenLevel } from './catalog.ts';
import { fingerprint } from './fingerprint.ts';
import type { LevelBase } from './level.ts';
import type { GameModel, LevelOption } from './model.ts';

/** What a level is to the game that it is for, whichever link, file or save it came from. */
export type Origin =
  | { kind: 'shipped'; entry: CatalogEntry; options: string[] }
  | { kind: 'changed'; entry: CatalogEntry }
  | { kind: 'home-made' };

export function withOptions(model: GameModel, level: LevelBase, options: readonly string[]): LevelBase {
  const chosen = (model.options ?? []).filter(({ id }) => options.includes(id));
  return chosen.reduce((changed, option) => option.apply(changed), level);
}

/** The options that a shipped level allows and that make a difference to it. */
export function optionsOf(entry: CatalogEntry): LevelOption<LevelBase>[] {
  const { game, options = [] } = entry.model;
  if (entry.world.withoutOptions || options.length === 0) return [];
  const level = writtenLevel(entry);
  const plain = fingerprint(game, level);
  return options.filter((option) => fingerprint(game, option.apply(level)) !== plain);
}

/** Every way to set a level's options, starting with none. */
export function optionChoices(entry: CatalogEntry): string[][] {
  const choices: string[][] = [[]];
  const options = optionsOf(entry);
  for (const { id, group } of options) {
    const excluded = options.filter((other) => group && other.group === group).map((other) => other.id);
    const open = choices.filter((choice) => !choice.some((chosen) => excluded.includes(chosen)));
    choices.push(...open.map((choice) => [...choice, id]));
  }
  return choices;
}

/** The fingerprint of a shipped level before it is laid out, and so the same for every seed. */
export function versionOf(entry: CatalogEntry, options: readonly string[]): string {
  return fingerprint(entry.model.game, withOptions(entry.model, writtenLevel(entry), options));
}

/** `likely` is the shipped level that this one was opened as. Otherwise its name is the only clue to a changed copy. */
export function originOf(model: GameModel, level: LevelBase, likely?: CatalogEntry): Origin {
  const entries = catalogOf(model);
  const namesake = likely ?? entries.find(({ shipped }) => shipped.source.name === level.name);
  const wanted = fingerprint(model.game, level);
  // Laying a level out can take a good part of a second, so only the likeliest is.
  for (const entry of [namesake ?? [], entries.filter(({ shipped }) => !shipped.generate)].flat()) {
    const shipped = loadLevel(entry, level.seed);
    const options = optionChoices(entry).find(
      (choice) => fingerprint(model.game, withOptions(model, shipped, choice)) === wanted,
    );
    if (options) return { kind: 'shipped', entry, options };
  }
  return namesake ? { kind: 'changed', entry: namesake } : { kind: 'home-made' };
}
