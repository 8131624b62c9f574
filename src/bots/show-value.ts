import { t } from '../core/words.ts';

const MOST_ITEMS = 20;

function listed(items: string[], count: number, [open, close]: string[]): string {
  const all = count > items.length ? [...items, t('… {count} more', { count: count - items.length })] : items;
  return all.length > 0 ? `${open}${all.join(', ')}${close}` : `${open.trim()}${close.trim()}`;
}

/** A value on one line, much as it would be written in code, down to `depth` objects within it. */
export function showValue(value: unknown, depth = 2): string {
  if (typeof value === 'number')
    return String(Number.isInteger(value) ? value : Number(value.toPrecision(6)));
  if (typeof value === 'string') return JSON.stringify(value);
  if (typeof value === 'function') return 'function';
  if (typeof value !== 'object' || value === null || value instanceof Error) return String(value);
  if (value instanceof Map || value instanceof Set) return showValue([...value], depth);
  if (Array.isArray(value) || ArrayBuffer.isView(value)) {
    const list = value as unknown[];
    if (depth < 0) return '[…]';
    const items = Array.from(list.slice(0, MOST_ITEMS), (item) => showValue(item, depth - 1));
    return listed(items, list.length, ['[', ']']);
  }
  if (depth < 0) return '{…}';
  const fields = Object.entries(value);
  const items = fields
    .slice(0, 2 * MOST_ITEMS)
    .map(([name, item]) => `${name}: ${showValue(item, depth - 1)}`);
  return listed(items, fields.length, ['{ ', ' }']);
}
