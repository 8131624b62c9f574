/** No vowels, so that a code spells no word. */
const LETTERS = 'BCDFGHJKLMNPQRSTVWXZ';
const LENGTH = 5;
const CODE = new RegExp(`^[${LETTERS}]{${LENGTH}}$`);

/** `pick` gives a whole number below the one that it is given. */
export function drawRoomCode(pick: (count: number) => number): string {
  return Array.from({ length: LENGTH }, () => LETTERS[pick(LETTERS.length)]).join('');
}

/** The code as a person typed it, in any case and with any spaces or dashes. */
export function roomCodeIn(typed: string): string | undefined {
  const code = typed.replace(/[\s-]/g, '').toUpperCase();
  return CODE.test(code) ? code : undefined;
}
