import type { JSX } from 'preact';
import type { AnyGuide } from '../../core/bot-kit.ts';
import { DRAW_GUIDE } from './completion.ts';
import { Prose } from './course-tab.tsx';
import { kitOf } from './shelf.ts';

function Entries({ guide, prefix = '' }: { guide: AnyGuide; prefix?: string }): JSX.Element {
  return (
    <ul class="bot-entries">
      {Object.entries(guide).map(([name, about]) => (
        <li key={name}>
          {typeof about === 'string' ? (
            <>
              <code>{prefix + name}</code> {about}
            </>
          ) : (
            <details>
              <summary>
                <code>{prefix + name}</code> {about[0]}
              </summary>
              <Entries guide={about[1]} prefix="." />
            </details>
          )}
        </li>
      ))}
    </ul>
  );
}

export function HelpTab({ game }: { game: string }): JSX.Element {
  const { controls, state } = kitOf(game);
  return (
    <div class="stack">
      <h2>What your bot can press</h2>
      <p>Return whole numbers. Anything that you leave out is 0.</p>
      <Entries guide={controls as AnyGuide} />
      <h2>What it can see</h2>
      <Entries guide={state} prefix="state." />
      <h2>Drawing</h2>
      <p>
        <Prose text="Start your code with `import { draw } from 'orbicade';`. You can add a colour last, such as `'red'`." />
      </p>
      <Entries guide={DRAW_GUIDE} />
      <h2>Keys</h2>
      <p>
        <kbd>Ctrl</kbd> <kbd>Enter</kbd> runs the bot, and <kbd>Ctrl</kbd> <kbd>Space</kbd> suggests words.{' '}
        <kbd>Tab</kbd> leaves the code.
      </p>
      <p>
        Outside the code, <kbd>Space</kbd> pauses the run, and <kbd>,</kbd> and <kbd>.</kbd> move it one tick.
      </p>
    </div>
  );
}
