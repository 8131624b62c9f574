import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { formatIn, formatMeasure } from '../../../core/measures.ts';
import { formatNumber } from '../../../core/numbers.ts';
import { unitFor } from '../../../core/units.ts';
import { t, tIn } from '../../../core/words.ts';
import {
  breachWords,
  goalWords,
  type MissionVerdict,
  resultWords,
  verdictAt,
  verdictWords,
} from '../../../games/missions.ts';
import type { Viewport } from '../../../render/viewport.ts';
import { Icon } from '../../../ui/icon.tsx';
import type { Experiment } from '../experiment.ts';
import type { Assignment } from './assignment.ts';
import { stateOf } from './state.ts';

/** A card that takes more of the field's width than this lies across its top. */
const ACROSS_SHARE = 0.6;
const HEADINGS = {
  passed: t('Mission passed!'),
  failed: t('Not yet'),
  unjudged: t('No verdict'),
  running: '',
};

/** Keeps the camera's subject out from under the card. */
function reserveFor(viewport: Viewport, card: HTMLElement): () => void {
  const { top, left } = viewport.reserved;
  const field = card.parentElement as HTMLElement;
  const observer = new ResizeObserver(() => {
    const [own, whole] = [card.getBoundingClientRect(), viewport.canvas.getBoundingClientRect()];
    const isAcross = own.width > ACROSS_SHARE * field.clientWidth;
    const room = isAcross
      ? { top: (own.bottom - whole.top) / viewport.uiScale, left }
      : { top, left: own.right - whole.left };
    viewport.reserved = { ...viewport.reserved, ...room };
  });
  for (const element of [card, field]) observer.observe(element);
  return () => observer.disconnect();
}

function Meter({ label, share, children }: { label: string; share?: number; children: string }): JSX.Element {
  return (
    <div
      class={(share ?? 0) > 1 + 1e-9 ? 'over' : ''}
      style={share === undefined ? undefined : { '--share': Math.min(1, share) }}
    >
      <dt>{label}</dt>
      <dd>{children}</dd>
    </div>
  );
}

interface Props {
  experiment: Experiment;
  assignment: Assignment;
}

function Meters({
  experiment: { inspection },
  assignment,
  live,
}: Props & { live: MissionVerdict }): JSX.Element {
  const { units, time } = inspection;
  const { limits, unlocked } = assignment.scene.mission;
  const unit = unitFor(units, 'speed', limits.deltaV || live.deltaV);
  const burnsAtAll = unlocked.some(({ burn }) => burn);
  const isLaunch = unlocked.every(({ burn, atStartOnly }) => !burn || atStartOnly);
  const spent = isLaunch ? t('Launch (Δv)') : t('Fuel (Δv)');
  const left = Math.max(0, limits.time - time);
  return (
    <dl class="task-meters">
      {limits.deltaV > 0 ? (
        <Meter label={spent} share={live.deltaV / limits.deltaV}>
          {t('{used} of {limit}', {
            used: formatNumber(live.deltaV / unit.size, 3),
            limit: formatIn(unit, limits.deltaV),
          })}
        </Meter>
      ) : (
        burnsAtAll && <Meter label={spent}>{formatMeasure(units, 'speed', live.deltaV)}</Meter>
      )}
      {limits.burns > 0 && (!isLaunch || live.burns > limits.burns) && (
        <Meter label={t('Burns')} share={live.burns / limits.burns}>
          {t('{used} of {limit}', { used: live.burns, limit: limits.burns })}
        </Meter>
      )}
      <Meter label={t('Time left')} share={left / limits.time}>
        {left > 0 ? formatMeasure(units, 'time', left) : tIn('time left', 'None')}
      </Meter>
      <Meter label={t('Tries')}>{String(assignment.sheet.work.value.tries)}</Meter>
    </dl>
  );
}

/** The goals, what is left to spend and the verdict, which stay in sight whatever tab is open. */
export function TaskCard({
  experiment,
  assignment,
  children,
}: Props & { children: ComponentChildren }): JSX.Element {
  const { inspection, playfield } = experiment;
  const { scene } = assignment;
  const card = useRef<HTMLElement>(null);
  useLayoutEffect(() => reserveFor(playfield.surface.viewport, card.current as HTMLElement), []);
  const live = verdictAt(scene, assignment.attempt, stateOf(experiment));
  const verdict = assignment.verdict.value;
  const hasFlown = inspection.time > 0;
  return (
    <section
      ref={card}
      class="task-card"
      aria-label={t('Your task')}
      data-outcome={verdict?.outcome}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a part that scrolls must be reachable by keyboard
      tabIndex={0}
    >
      <ul class="task-goals">
        {scene.mission.goals.map((goal, i) => {
          const result = (verdict ?? live).goals[i];
          const isNews = !verdict && (goal.kind === 'measure' ? result.state !== 'open' : hasFlown);
          return (
            <li key={i} data-state={result.state}>
              <Icon name={result.state === 'met' ? 'check' : result.state === 'lost' ? 'close' : 'flag'} />
              <span>
                {goalWords(scene, goal)} {isNews && <small>{resultWords(scene, goal, result)}</small>}
              </span>
            </li>
          );
        })}
      </ul>
      <Meters experiment={experiment} assignment={assignment} live={live} />
      {!verdict && live.breaches.length > 0 && (
        <p class="task-warning">{live.breaches.map((breach) => breachWords(scene, breach)).join(' ')}</p>
      )}
      <div class="task-verdict" role="status">
        {verdict && (
          <p>
            <strong>{HEADINGS[verdict.outcome]}</strong> {verdictWords(scene, verdict).join(' ')}
          </p>
        )}
      </div>
      {children}
    </section>
  );
}
