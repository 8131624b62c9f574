import type { JSX } from 'preact';

/** A word with a digit in it, the word after it, and any symbol that it is said to equal. */
const QUANTITY = /((?:[^ \n]+ = )?[^ \n]*\d[^ \n]*(?: (?![^ \n]+ = )[^ \n]+)?)/;

/** Text whose lines never break within a quantity, such as G = 39.478 AU³/(M☉·yr²), that fits on one. */
export function Unbroken({ text }: { text: string }): JSX.Element {
  return (
    <>
      {text.split(QUANTITY).map((part, i) =>
        i % 2 === 0 ? (
          part
        ) : (
          <span key={i} class="unbroken">
            {part}
          </span>
        ),
      )}
    </>
  );
}
