import type { JSX } from 'preact';
import { formatCount } from '../../../core/locale.ts';
import { t, tIn } from '../../../core/words.ts';
import { device } from '../../../platform/input/device.ts';
import { HoldButton } from '../../../ui/hold-button.tsx';
import { HudBar, Pips, Stat } from '../../../ui/hud.tsx';
import { Icon } from '../../../ui/icon.tsx';
import { PromptText } from '../../../ui/prompt.tsx';
import { courseOf } from '../model/course.ts';
import { canFlap } from '../model/flight.ts';
import { FULL_POWER } from '../model/flight-state.ts';
import { type Level, type Stage, stageOf } from '../model/level.ts';
import { countsShots, parShots, snackCount, stylePoints } from '../model/scoring.ts';
import type { State } from '../model/state.ts';
import type { MapPlan } from '../solver/shot-map.ts';
import { ACTIONS } from './actions.ts';
import { seemsStuck } from './stuck.ts';
import './hud.css';

const MOST_HEARTS = 5;
const PUT_BACK = t('No way through? Put it all back');
const TURN_LEFT = 'M9 5L4 10l5 5M4 10h7a8 8 0 0 1 8 8v1';
const TURN_RIGHT = 'M15 5l5 5-5 5M20 10h-7a8 8 0 0 0-8 8v1';
const WING = 'M3 18C5 9 11 5 21 4c-1 4-3 6-6 7l3 1c-2 2-4 3-7 3l2 2c-3 1-6 1-10 1';
const RADAR = 'M12 3a9 9 0 1 0 9 9M12 8a4 4 0 1 0 4 4M12 12l7-7';

export function isMapOffered(level: Level, state: State): boolean {
  return state.stageMisses >= level.missesBeforeMap;
}

export function mayFlap(level: Level, { stage, flight }: State): boolean {
  return flight !== null && canFlap(courseOf(level, stage), flight);
}

export function Readings({ level, state }: { level: Level; state: State }): JSX.Element {
  const { flight, lives, stageMisses } = state;
  const flying = flight?.outcome === 'flying';
  const missed = flight && !flying && flight.outcome !== 'landed';
  const pending = flying ? stylePoints(level, flight) : 0;
  const snacks = level.endless ? 0 : snackCount(level);
  const { guards } = (flight ?? state.progress).heap;
  return (
    <HudBar>
      {level.lives === 0 && countsShots(level) ? (
        <Stat label={tIn('bird', 'Shots')} bump={state.shots}>{`${state.shots}/${parShots(level)}`}</Stat>
      ) : level.lives === 0 ? (
        <Stat label={tIn('count', 'Try')} bump={stageMisses}>
          {stageMisses + (missed ? 0 : 1)}
        </Stat>
      ) : (
        <Stat label={t('Lives')} bump={state.misses}>
          {lives > MOST_HEARTS || level.endless ? (
            lives
          ) : (
            <Pips
              icon="heart"
              value={lives}
              max={Math.min(MOST_HEARTS, Math.max(lives, level.lives))}
              label={t('lives')}
            />
          )}
        </Stat>
      )}
      {/* A phone has room for four readings. */}
      {guards === 0 && (level.stages.length > 1 || level.endless) && (
        <Stat label={t('Stage')}>
          {level.endless ? state.stage + 1 : `${state.stage + 1}/${level.stages.length}`}
        </Stat>
      )}
      {guards > 0 && (
        <Stat label={t('Magpies')} bump={guards}>
          {guards}
        </Stat>
      )}
      {snacks > 0 && (
        <Stat label={t('Snacks')}>{`${state.snacks + (flying ? flight.snacks : 0)}/${snacks}`}</Stat>
      )}
      <Stat label={t('Score')} bump={state.score}>
        {formatCount(state.score)}
        {pending > 0 && <small class="toshi-pending">+{formatCount(pending)}</small>}
      </Stat>
    </HudBar>
  );
}

function Tool({
  action,
  look = '',
  label = ACTIONS.find(({ id }) => id === action)?.label ?? action,
  children,
}: {
  action: string;
  look?: string;
  label?: string;
  children: JSX.Element;
}): JSX.Element {
  return (
    <HoldButton action={action} label={label} class={`button round ${look}`}>
      {children}
    </HoldButton>
  );
}

const MAP_AXES: Record<MapPlan['axis'], string> = {
  none: '',
  power: t('Outward: power'),
  time: t('White ring: now'),
  flap: t('Outward: a later flap'),
};

interface ToolsProps {
  level: Level;
  state: State;
  /** The shot map's axis, while it is shown. */
  map?: MapPlan['axis'];
  awaitingRepeat: boolean;
  onMouseEnter(): void;
}

function MapKey({ axis, stage }: { axis: MapPlan['axis']; stage: Stage }): JSX.Element {
  return (
    <p class="toshi-advice toshi-key">
      <span class="lands">{tIn('shot map', 'Lands')}</span>{' '}
      {stage.loose.length > 0 && (
        <>
          <span class="scores">{t('Good hit')}</span> <span class="smashes">
            {tIn('shot map', 'Breaks')}
          </span>{' '}
        </>
      )}
      <span class="crashes">{tIn('shot map', 'Crashes')}</span> <span>{tIn('shot map', 'Lost')}</span>{' '}
      {MAP_AXES[axis]}
    </p>
  );
}

/** The buttons beside the field, and a line of advice. */
export function Tools(props: ToolsProps): JSX.Element {
  const { level, state, map, awaitingRepeat } = props;
  const stage = stageOf(level, state.stage);
  const leaveField = ({ pointerType }: PointerEvent): void => {
    if (pointerType === 'mouse') props.onMouseEnter();
  };
  return (
    <>
      {!state.flight &&
        (map ? (
          <MapKey axis={map} stage={stage} />
        ) : (
          awaitingRepeat && <p class="toshi-advice">{t('Waiting for the same moment…')}</p>
        ))}
      {seemsStuck(level, state) && (
        <div class="toshi-stuck" onPointerEnter={leaveField}>
          <HoldButton action="rebuild" label={PUT_BACK} class="button">
            {device.value === 'touch' ? PUT_BACK : <PromptText text={`${PUT_BACK} {rebuild}`} />}
          </HoldButton>
        </div>
      )}
      <div class="toshi-tools" onPointerEnter={leaveField}>
        {state.flight?.outcome === 'flying' || state.flight?.heap.moving ? (
          <>
            {mayFlap(level, state) && (
              <Tool key="flap" action="launch" label={t('Flap')} look="primary">
                <Icon path={WING} />
              </Tool>
            )}
            {state.flight.outcome === 'flying' && (
              <Tool key="abort" action="abort">
                <Icon name="close" />
              </Tool>
            )}
            <Tool key="hurry" action="hurry">
              <Icon name="forward" />
            </Tool>
          </>
        ) : (
          <>
            <Tool key="left" action="nudge-left">
              <Icon path={TURN_LEFT} />
            </Tool>
            <Tool key="right" action="nudge-right">
              <Icon path={TURN_RIGHT} />
            </Tool>
            {stage.minPower < FULL_POWER && (
              <>
                <Tool action="nudge-down">
                  <Icon name="minus" />
                </Tool>
                <Tool action="nudge-up">
                  <Icon name="plus" />
                </Tool>
              </>
            )}
            {state.shot ? (
              <Tool key="repeat" action="repeat" look={awaitingRepeat ? 'primary toshi-calling' : 'primary'}>
                <Icon name="retry" />
              </Tool>
            ) : (
              <Tool key="launch" action="launch" label={tIn('bird', 'Launch')} look="primary">
                <Icon name="play" filled />
              </Tool>
            )}
            {isMapOffered(level, state) && (
              <Tool key="map" action="map" look={map ? 'primary' : 'toshi-calling'}>
                <Icon path={RADAR} />
              </Tool>
            )}
          </>
        )}
      </div>
    </>
  );
}
