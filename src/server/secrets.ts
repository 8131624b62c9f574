import { createHash, randomBytes, randomInt } from 'node:crypto';

/** No vowels, so that no word is spelt, and no digit that looks like a letter. */
const ALPHABET = '34679BCDFGHJKLMNPQRSTVWXZ';
const CODE_PART_LENGTH = 4;
/** For an id that people may type. */
export const SHORT_ID_LENGTH = 10;

function draw(length: number): string {
  return Array.from({ length }, () => ALPHABET[randomInt(ALPHABET.length)]).join('');
}

export function newId(length = 14): string {
  return draw(length).toLowerCase();
}

export function newToken(): string {
  return randomBytes(32).toString('base64url');
}

/** Such as `K7QM-3XPD`. */
export function newCode(parts = 2): string {
  return Array.from({ length: parts }, () => draw(CODE_PART_LENGTH)).join('-');
}

/** Secrets are random, so a slow hash would add nothing. */
export function hashOf(secret: string): string {
  return createHash('sha256').update(secret).digest('base64url');
}

export function hashOfCode(typed: string): string {
  return hashOf(
    typed
      .normalize('NFKC')
      .replace(/[^\p{L}\p{N}]/gu, '')
      .toUpperCase(),
  );
}
