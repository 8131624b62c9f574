import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { campaignOf, type Match, matchesOf, totalsOf } from '../../bots/league.ts';
import { formatCount } from '../../core/locale.ts';
import { shownText, t, tIn } from '../../core/words.ts';
import { arcadeCatalog } from '../../games/arcade.ts';
import { hasServer } from '../../platform/online/server.ts';
import { Button } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import { lazyComponent } from '../../ui/lazy-component.tsx';
import { SINGLE_CLICKS } from '../editor/focus.ts';
import type { Row } from './league.ts';
import { type BotRun, isWin } from './runner.ts';
import { verdictOf } from './verdict.tsx';
import type { Workshop } from './workshop.ts';

const Boards = lazyComponent(async () => (await import('./boards.tsx')).Boards);

const SEED_COUNTS = [10, 50];
const SIDES = [
  ['mine', tIn('bot', 'Yours')],
  ['builtIn', tIn('bot', 'Built-in')],
] as const;

function nameOf({ level, seed }: Match, rows: readonly Row[]): string {
  if (rows.every((row) => row.level === level)) return t('Seed {seed}', { seed });
  return shownText(arcadeCatalog.find(({ id }) => id === level)?.shipped.source.name ?? level);
}

function Total({ runs }: { runs: (BotRun | undefined)[] }): JSX.Element {
  const { wins, score } = totalsOf(
    runs.flatMap((played) => (played && !played.failure ? played.recording.result : [])),
  );
  if (!runs.some(Boolean)) return <td>…</td>;
  return (
    <td>
      <strong>{t('{wins, plural, other {# won}}', { wins })}</strong>
      <small>{formatCount(score)}</small>
    </td>
  );
}

function Results({ workshop }: { workshop: Workshop }): JSX.Element {
  const rows = workshop.league.rows.value;
  const shown = workshop.stage.showing.value?.played;
  const watch = (row: Row, played: BotRun): void => {
    // The next press of Run is then on this very layout, with the console.
    workshop.choose({ level: row.level.split('/')[1], seed: row.seed }, false);
    void workshop.watch(played, played === row.mine ? t('League') : t('Built-in bot'));
  };
  return (
    <table class="bot-league">
      <thead>
        <tr>
          <th scope="col">{t('Level')}</th>
          {SIDES.map(([side, name]) => (
            <th key={side} scope="col">
              {name}
            </th>
          ))}
        </tr>
        <tr>
          <th scope="row">{tIn('runs of a league', 'All {count}', { count: rows.length })}</th>
          {SIDES.map(([side]) => (
            <Total key={side} runs={rows.map((row) => row[side])} />
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={`${row.level} ${row.seed}`}>
            <th scope="row">{nameOf(row, rows)}</th>
            {SIDES.map(([side]) => {
              const played = row[side];
              return (
                <td key={side}>
                  {played && (
                    <button
                      type="button"
                      data-won={String(isWin(played))}
                      aria-pressed={played === shown}
                      title={`${verdictOf(played)} ${played.failure?.message ?? played.why}`}
                      onClick={() => watch(row, played)}
                    >
                      <Icon name={isWin(played) ? 'check' : 'close'} />
                      <span class="visually-hidden">{isWin(played) ? t('Won') : t('Not won')} </span>
                      {played.failure ? t('Error') : formatCount(played.recording.result.score)}
                    </button>
                  )}
                </td>
              );
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function LeagueTab({ workshop }: { workshop: Workshop }): JSX.Element {
  const { league, entry } = workshop;
  /** 0 stands for the campaign. */
  const seeds = useSignal(0);
  const rows = league.rows.value;
  const start = (): void => {
    const program = workshop.program();
    const matches = seeds.value
      ? matchesOf([entry.value], seeds.value)
      : matchesOf(campaignOf(entry.value.model), 1);
    if (program) void league.start(program, matches);
  };
  const done = rows.flatMap(({ mine, builtIn }) => [mine, builtIn]).filter(Boolean).length;
  return (
    <div class="stack">
      <h2>{t('Beat the built-in bot')}</h2>
      <div class="bot-pair" {...SINGLE_CLICKS}>
        <select
          aria-label={t('What the league plays')}
          value={seeds.value}
          onChange={({ currentTarget }) => {
            seeds.value = Number(currentTarget.value);
          }}
        >
          <option value={0}>{t('The whole campaign')}</option>
          {SEED_COUNTS.map((count) => (
            <option key={count} value={count}>
              {t('This level, {count} seeds', { count })}
            </option>
          ))}
        </select>
        <Button onClick={league.isRunning.value ? () => league.stop() : start}>
          {league.isRunning.value ? t('Stop') : tIn('a league', 'Start')}
        </Button>
      </div>
      {league.isRunning.value && (
        <progress aria-label={t('Runs played')} max={2 * rows.length} value={done} />
      )}
      {hasServer.value && <Boards workshop={workshop} />}
      {rows.length > 0 ? (
        <Results workshop={workshop} />
      ) : (
        <p class="muted">{t('Both bots play every level. Then press any score to watch that run.')}</p>
      )}
    </div>
  );
}
