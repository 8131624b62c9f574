import { listLevels } from '../games/models.ts';
import { print, printJson } from './output.ts';

export function levels({ json }: { json?: boolean }): Promise<void> {
  const listed = listLevels();
  if (json) return printJson(listed);
  const width = Math.max(...listed.map(({ id }) => id.length));
  return print(
    listed.map(({ id, kind, name }) => `${id.padEnd(width)}  ${kind.padEnd(8)}  ${name}\n`).join(''),
  );
}
