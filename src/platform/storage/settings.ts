import { computed, type ReadonlySignal } from '@preact/signals';
import * as v from 'valibot';
import { Table, type TableContext } from './table.ts';

const settingSchema = v.object({ value: v.unknown(), updated: v.number() });
type Setting = v.InferOutput<typeof settingSchema>;

export function newer<Value extends { updated: number }>(here: Value, imported: Value): Value {
  return imported.updated > here.updated ? imported : here;
}

/** Small JSON values by name, each stored apart so that two tabs can change different ones. */
export class Settings {
  readonly table: Table<Setting>;
  /** As stored, so check each before use. */
  readonly all: ReadonlySignal<Readonly<Record<string, unknown>>>;

  constructor(context: TableContext) {
    this.table = new Table(context, { name: 'settings', schema: settingSchema, merge: newer });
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
