import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { showValue } from '../../bots/show-value.ts';
import type { AnyGuide } from '../../core/bot-kit.ts';
import { t } from '../../core/words.ts';
import { lastIndexUpTo } from '../../timeline/by-tick.ts';
import { rich } from '../../ui/rich.tsx';
import { kitOf } from './shelf.ts';
import type { Showing } from './stage.ts';
import { Scroller, Tabs } from './tabs.tsx';

const SHOWN_LINES = 60;
const SHOWN_ITEMS = 50;

function Console({ playback, played, caption }: Showing): JSX.Element {
  void playback.playfield.revision.value;
  const list = useRef<HTMLOListElement>(null);
  const logs = played?.logs ?? [];
  const end = lastIndexUpTo(logs, playback.playfield.run.tick) + 1;
  const start = Math.max(0, end - SHOWN_LINES);
  useLayoutEffect(() => list.current?.parentElement?.scrollTo(0, list.current.offsetHeight), [end]);
  if (caption && played?.snapshots.length === 0)
    return <p class="muted">{t('A league keeps no console. Press Run to see your bot’s on this level.')}</p>;
  if (logs.length === 0)
    return (
      <p class="muted">
        {rich('Put {code} in your bot, and its lines show here as the run plays.', {
          code: <code translate={false}>console.log(state.score)</code>,
        })}
      </p>
    );
  return (
    <ol ref={list} class="bot-log">
      {end === 0 && (
        <li class="muted">{t('The first line comes at tick {tick}.', { tick: logs[0].tick })}</li>
      )}
      {logs.slice(start, end).map(({ tick, text }, i) => (
        <li key={start + i} translate={false}>
          <span class="muted">{tick}</span>
          {text}
        </li>
      ))}
    </ol>
  );
}

/** Only what the guide names, with the spare room cut off any columns. */
function promised(value: unknown, guide: AnyGuide): unknown {
  if (Array.isArray(value)) return value.map((item) => promised(item, guide));
  if (typeof value !== 'object' || value === null) return value;
  const fields = value as Record<string, unknown>;
  return Object.fromEntries(
    Object.entries(guide).map(([name, about]) => {
      const field = fields[name];
      if (ArrayBuffer.isView(field))
        return [name, (field as Float64Array).subarray(0, fields.count as number)];
      return [name, typeof about === 'string' ? field : promised(field, about[1])];
    }),
  );
}

function Fields({ of }: { of: object }): JSX.Element {
  const entries =
    'length' in of ? Array.from((of as unknown[]).slice(0, SHOWN_ITEMS).entries()) : Object.entries(of);
  return (
    <ul class="bot-fields" translate={false}>
      {entries.map(([name, value]) => (
        <li key={name}>
          <Field name={String(name)} value={value} />
        </li>
      ))}
    </ul>
  );
}

function Field({ name, value }: { name: string; value: unknown }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const line = (
    <>
      <b>{name}</b> {!(isOpen && value) && showValue(value, 1).slice(0, 120)}
    </>
  );
  if (typeof value !== 'object' || value === null) return line;
  return (
    <details open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{line}</summary>
      {isOpen && <Fields of={value} />}
    </details>
  );
}

function State({ playback: { playfield } }: Showing): JSX.Element {
  void playfield.revision.value;
  return <Fields of={promised(playfield.run.state, kitOf(playfield.run.game.id).state) as object} />;
}

/** The tick on show, and what the bot answered to its state. */
function Moment({ playback: { playfield }, played }: Showing): JSX.Element {
  void playfield.revision.value;
  const { tick, length } = playfield.run;
  const inputs = tick < length ? (played?.recording.inputs ?? []) : [];
  const pressed = Object.entries(inputs[lastIndexUpTo(inputs, tick)]?.input ?? {}).filter(
    ([, value]) => value,
  );
  return (
    <p class="bot-moment">
      {t('Tick {tick}', { tick })}{' '}
      {tick < length && <code translate={false}>{showValue(Object.fromEntries(pressed))}</code>}
    </p>
  );
}

const NAMES = [
  ['console', t('Console')],
  ['state', t('State')],
  ['level', t('Level')],
] as const;

/** The console and the state at the tick on show. */
export function Debugger({ showing }: { showing: Showing }): JSX.Element {
  const open = useSignal<(typeof NAMES)[number][0]>('console');
  const parts = {
    console: <Console {...showing} />,
    state: <State {...showing} />,
    level: <Fields of={showing.playback.playfield.run.level} />,
  };
  return (
    <div class="bot-debugger">
      <header>
        <Tabs label={t('Look inside')} names={NAMES} open={open} />
        <Moment {...showing} />
      </header>
      <Scroller label={Object.fromEntries(NAMES)[open.value]}>{parts[open.value]}</Scroller>
    </div>
  );
}
