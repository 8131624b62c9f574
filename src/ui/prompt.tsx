import { createContext, type JSX } from 'preact';
import { useContext } from 'preact/hooks';
import type { Controls } from '../platform/input/controls.ts';
import { promptLabel } from '../platform/input/device.ts';

/** The controls of the run on screen. */
export const ControlsContext = createContext<Controls | undefined>(undefined);

/** The key, button or gesture for an action, on the device in use. */
export function Prompt({ action }: { action: string }): JSX.Element {
  const all = useContext(ControlsContext)?.actions;
  const bound = all?.find(({ id }) => id === action);
  return bound ? <kbd>{promptLabel(bound, all)}</kbd> : <span>{`{${action}}`}</span>;
}

/** Text in which `{action}` stands for that action's prompt. */
export function PromptText({ text }: { text: string }): JSX.Element {
  return (
    <span>
      {text
        .split(/\{([\w-]+)\}/)
        .map((part, i) => (i % 2 ? <Prompt key={`${i}${part}`} action={part} /> : part))}
    </span>
  );
}
