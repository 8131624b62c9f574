import type { JSX } from 'preact';
import type { AnyGuide } from '../../core/bot-kit.ts';
import { t } from '../../core/words.ts';
import { rich } from '../../ui/rich.tsx';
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
              <code translate={false}>{prefix + name}</code> {about}
            </>
          ) : (
            <details>
              <summary>
                <code translate={false}>{prefix + name}</code> {about[0]}
              </summary>
              <Entries guide={about[1]} prefix="." />
            </details>
          )}
        </li>
      ))}
    </ul>
  );
}

const key = (name: string): JSX.Element => <kbd>{name}</kbd>;

export function HelpTab({ game }: { game: string }): JSX.Element {
  const { controls, state } = kitOf(game);
  return (
    <div class="stack">
      <h2>{t('What your bot can press')}</h2>
      <p>{t('Return whole numbers. Anything that you leave out is 0.')}</p>
      <Entries guide={controls as AnyGuide} />
      <h2>{t('What it can see')}</h2>
      <Entries guide={state} prefix="state." />
      <h2>{t('Drawing')}</h2>
      <p>
        <Prose
          text={t('Start your code with `{code}`. You can add a colour last, such as `{colour}`.', {
            code: "import { draw } from 'orbicade';",
            colour: "'red'",
          })}
        />
      </p>
      <Entries guide={DRAW_GUIDE} />
      <h2>{t('Keys')}</h2>
      <p>
        {rich(
          '<key>Ctrl</key> <key>Enter</key> runs the bot, and <key>Ctrl</key> <key>Space</key> suggests words. <key>Tab</key> leaves the code.',
          { key },
        )}
      </p>
      <p>
        {rich(
          'Outside the code, <key>Space</key> pauses the run, and <key>,</key> and <key>.</key> move it one tick.',
          { key },
        )}
      </p>
    </div>
  );
}
