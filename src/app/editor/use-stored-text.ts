import { useRef } from 'preact/hooks';
import { shownText } from '../../core/words.ts';

/**
 * What a box shows for text that may be stored in English, and a function to pass what is typed through.
 * That stays as it is: on the way to "Moonbase", "Moon" must not turn into "Lua" under the cursor.
 */
export function useStoredText(stored: string): [shown: string, take: (typed: string) => string] {
  const lastTyped = useRef<string>(undefined);
  const take = (typed: string): string => {
    lastTyped.current = typed;
    return typed;
  };
  return [stored === lastTyped.current ? stored : shownText(stored), take];
}
