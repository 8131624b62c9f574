import type { JSX } from 'preact';
import { t } from '../../../core/words.ts';
import type { MissionVerdict } from '../../../games/missions.ts';
import { Button } from '../../../ui/button.tsx';
import type { Experiment } from '../experiment.ts';
import type { Assignment } from './assignment.ts';
import type { Role } from './role.ts';
import { stateOf } from './state.ts';

interface NextMovesProps {
  experiment: Experiment;
  assignment: Assignment;
  role: Role;
  onFinish(): void;
}

/** When the last goal was met, or the first was lost in a crash. Not finite if time just ran out. */
function decidedAt({ outcome, goals }: MissionVerdict): number {
  if (outcome === 'passed') return Math.max(...goals.flatMap(({ time }) => time ?? []));
  return Math.min(...goals.flatMap(({ crash }) => crash?.time ?? []));
}

/** Hurries to the end, and comes back to the moment that decided it. */
async function skipToVerdict(experiment: Experiment, assignment: Assignment): Promise<void> {
  const { playback, hands, level } = experiment;
  playback.goTo(hands.freedom.lastTick);
  await playback.arrival;
  assignment.judge(stateOf(experiment));
  const verdict = assignment.verdict.peek();
  const time = verdict ? decidedAt(verdict) : Infinity;
  if (Number.isFinite(time)) playback.goTo(Math.ceil(time / level.step));
}

/** What to do next, under the verdict or in wait for one. */
export function NextMoves({ experiment, assignment, role, onFinish }: NextMovesProps): JSX.Element | null {
  const { playback, hands, burns, inspection } = experiment;
  const verdict = assignment.verdict.value;
  const missed = verdict?.goals.find(({ state, best }) => state !== 'met' && best)?.best;
  const isWatching = role.kind === 'watch';
  if (verdict?.outcome === 'passed')
    return role.kind === 'student' ? (
      <div class="task-moves">
        <Button icon="right" onClick={onFinish}>
          {t('Finish up')}
        </Button>
      </div>
    ) : null;
  if (!assignment.hasFlight) return null;
  if (!verdict)
    return isWatching || hands.changes.list.value.length > 0 ? (
      <div class="task-moves skip">
        <Button icon="forward" onClick={() => skipToVerdict(experiment, assignment)}>
          {t('Skip to the result')}
        </Button>
      </div>
    ) : null;
  const again = (): void => (burns.candidate === undefined ? playback.goTo(0) : burns.planAfresh());
  return (
    <div class="task-moves">
      {!isWatching && inspection.time > 0 && (
        <Button icon="retry" onClick={again}>
          {t('Try again')}
        </Button>
      )}
      {missed && (
        <Button onClick={() => playback.goTo(Math.round(missed.time / hands.level.step))}>
          {t('Show me')}
        </Button>
      )}
    </div>
  );
}
