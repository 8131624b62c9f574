import { type Shape, shapeAt } from '../../core/shape.ts';
import type { Problem } from '../../games/editor-contract.ts';
import { sentenceCase } from '../../ui/labelled.tsx';
import type { Editing } from './editing.ts';

/** A name from a schema, such as `black-hole` or `maxSpeed`, as words. */
export function inWords(name: string): string {
  return sentenceCase(
    name.replace(/[-_]/g, ' ').replace(/(?<=[a-z])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`),
  );
}

export function titleOf(shape: Shape | undefined, name: string): string {
  return shape?.title ?? inWords(name);
}

/** Such as "Bodies 3 › Radius must be from 1 to 200 px." */
export function explain({ shape, json }: Editing, { path, message }: Problem): string {
  const steps = path.map((step, depth) =>
    typeof step === 'number'
      ? ` ${step + 1}`
      : `${depth > 0 ? ' › ' : ''}${titleOf(shapeAt(shape, json.value, path.slice(0, depth + 1)), step)}`,
  );
  return `${steps.join('') || 'The level'} ${message}.`;
}
