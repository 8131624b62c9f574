import { computed, type ReadonlySignal } from '@preact/signals';
import * as v from 'valibot';
import { Table, type TableContext } from './table.ts';

const settingSchema = v.object({ value: v.unknown(), updated: v.number() });
type Setting = v.InferOutput<typeof settingSchema>;

export function newer<Value extends { updated: number }>(here: Value, imported: Value): Value {
  return imported.updated > here.updated ? imported : here;
}

const remapsSchema = v.record(v.string(), v.union([v.array(v.string()), v.record(v.string(), v.string())]));

/** The parts of a setting that holds one for each action or gamepad, or undefined for any other setting. */
export function remapsIn(setting: unknown): v.InferOutput<typeof remapsSchema> | undefined {
  return v.is(settingSchema, setting) && !Array.isArray(setting.value) && v.is(remapsSchema, setting.value)
    ? setting.value
    : undefined;
}

/** Each input that a remap takes, with the game that it takes it in. */
function claimsOf([name, inputs]: [string, unknown]): string[] {
  return Array.isArray(inputs) ? inputs.map((input) => `${name.split('/')[0]} ${input}`) : [];
}

/** The newer value, joined by those of the older one's remaps that it does not contradict. */
function mergeSettings(here: Setting, imported: Setting): Setting {
  const winner = newer(here, imported);
  const [kept, older] = [winner, winner === here ? imported : here].map(remapsIn);
  if (!kept || !older) return winner;
  const taken = new Set(Object.entries(kept).flatMap(claimsOf));
  const fitting = Object.entries(older).filter((remap) => !claimsOf(remap).some((claim) => taken.has(claim)));
  return { ...winner, value: { ...Object.fromEntries(fitting), ...kept } };
}

/** Small JSON values by name, each stored apart so that two tabs can change different ones. */
export class Settings {
  readonly table: Table<Setting>;
  /** As stored, so check each before use. */
  readonly all: ReadonlySignal<Readonly<Record<string, unknown>>>;

  constructor(context: TableContext) {
    this.table = new Table(context, { name: 'settings', schema: settingSchema, merge: mergeSettings });
    const { values } = this.table;
    this.all = computed(() =>
      Object.fromEntries([...values.value].map(([name, { value }]) => [name, value])),
    );
  }

  async set(name: string, value: unknown): Promise<void> {
    const setting = { value, updated: Date.now() };
    await this.table.update(name, () => setting);
  }
}
