import type { ComponentChildren, JSX } from 'preact';
import { piecesOf, type Values } from '../core/words.ts';

type Wrap = (text: string) => JSX.Element;

const TAGGED = /<(\w+)>(.*?)<\/\1>/s;

/**
 * `t` for a sentence with elements in it. `{name}` stands for one, and `<name>text</name>` goes through
 * a function: `rich('Press {key} to <b>fire</b>', { key: <Prompt />, b: (text) => <b>{text}</b> })`.
 * Only plain words can stand between tags.
 */
export function rich(english: string, values: Values<JSX.Element | Wrap>): ComponentChildren {
  return piecesOf(english, values).flatMap((piece, index): ComponentChildren[] => {
    if (index % 2) return [values[piece]];
    return piece.split(TAGGED).map((part, place, parts) => {
      if (place % 3 === 0) return part;
      return place % 3 === 2 ? (values[parts[place - 1]] as Wrap)(part) : undefined;
    });
  });
}
