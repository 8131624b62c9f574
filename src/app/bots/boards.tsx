import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { matchesOf } from '../../bots/league.ts';
import { shownText, t } from '../../core/words.ts';
import { arcadeCatalog } from '../../games/arcade.ts';
import { client } from '../../platform/online/index.ts';
import { Button } from '../../ui/button.tsx';
import { boardAddress } from '../online/addresses.ts';
import { ActionProblem, useAction } from '../online/asking.tsx';
import { JoinBoards } from '../online/join-boards.tsx';
import { type BoardRun, isWorthABoard, sendsRuns, sendToBoards } from '../online/sending.ts';
import { Standing } from '../online/standing.tsx';
import type { Row } from './league.ts';
import type { BotRun } from './runner.ts';
import type { Workshop } from './workshop.ts';

function boardRunOf(level: string, played: BotRun | undefined): BoardRun | undefined {
  const run = played && !played.failure && { level, recording: played.recording, daily: false };
  return run && run.recording.result.outcome !== 'unfinished' && isWorthABoard(run) ? run : undefined;
}

/** A board is for a level's own seed. */
function leagueWins(rows: readonly Row[]): BoardRun[] {
  const usual = matchesOf(
    arcadeCatalog.filter(({ id }) => rows.some(({ level }) => level === id)),
    1,
  );
  return usual.flatMap(
    ({ level, seed }) =>
      boardRunOf(level, rows.find((row) => row.level === level && row.seed === seed)?.mine) ?? [],
  );
}

/** Someone who is not on the boards is asked first. */
function Send({ label, send }: { label: string; send(): void }): JSX.Element {
  const player = client.player.value;
  if (!player || !sendsRuns(player)) return <JoinBoards label={label} onJoin={send} />;
  return (
    <Button icon="trophy" onClick={send}>
      {label}
    </Button>
  );
}

function SendLeague({ rows }: { rows: readonly Row[] }): JSX.Element | null {
  const action = useAction();
  const [sent, setSent] = useState<unknown>();
  const wins = leagueWins(rows);
  const label = t('Send the league’s wins ({count})', { count: wins.length });
  const send = (): void => action.run(() => sendToBoards(wins).then(() => setSent(rows)));
  if (wins.length === 0) return null;
  if (sent === rows) return <p role="status">{t('The league’s wins are on their way to the boards.')}</p>;
  return (
    <>
      <Send label={label} send={send} />
      <ActionProblem action={action} />
    </>
  );
}

/** With a server. Only a run's inputs are sent, never the code, and only at a press. */
export function Boards({ workshop }: { workshop: Workshop; onClose?(): void }): JSX.Element {
  const { league, entry, stage } = workshop;
  const { played, caption } = stage.showing.value ?? {};
  const [chosen, setChosen] = useState<BotRun>();
  const { id: level, shipped } = entry.value;
  const run = caption ? undefined : boardRunOf(level, played);
  return (
    <div class="stack bot-boards">
      <a href={boardAddress({ level, options: [], league: 'bots' })}>
        {t('The bots’ board of {level}', { level: shownText(shipped.source.name ?? level) })}
      </a>
      {run &&
        (chosen === played ? (
          <Standing run={run} />
        ) : (
          <Send label={t('Put this run on the board')} send={() => setChosen(played)} />
        ))}
      {!league.isRunning.value && <SendLeague rows={league.rows.value} />}
    </div>
  );
}
