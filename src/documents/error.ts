import { t } from '../core/words.ts';

export type FieldPath = readonly (string | number)[];

const QUOTED_CHARACTERS = 40;

/** A value from a user's file, short enough for a message. */
export function quote(value: unknown): string {
  if (typeof value === 'object' && value !== null) return Array.isArray(value) ? t('a list') : t('an object');
  if (typeof value !== 'string') return String(value);
  return JSON.stringify(value.length > QUOTED_CHARACTERS ? `${value.slice(0, QUOTED_CHARACTERS)}…` : value);
}

function pathText(path: FieldPath): string {
  const step = (key: string | number): string =>
    typeof key === 'string' && /^[$\w]{1,40}$/.test(key) ? `.${key}` : `[${quote(key)}]`;
  return path.map(step).join('').replace(/^\./, '');
}

/** Why a file or link cannot be opened. The message is for users, and names the field and the cause. */
export class DocumentError extends Error {
  override readonly name = 'DocumentError';
  /** Such as `bodies[2].mass`; empty where the fault is in the whole document. */
  readonly field: string;

  constructor(cause: string, path: FieldPath = []) {
    const field = pathText(path);
    super(field ? `${field} ${cause}` : cause);
    this.field = field;
  }
}

/** A hand-in was given where a level or a replay is wanted. */
export class HandInError extends DocumentError {
  constructor() {
    super(
      t('This is a hand-in, not a level or a replay. Mark it on the marking page or with "orbicade mark".'),
    );
  }
}
