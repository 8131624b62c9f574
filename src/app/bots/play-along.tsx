import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { matchesOf } from '../../bots/league.ts';
import type { Program } from '../../bots/protocol.ts';
import { type CatalogEntry, catalogOf } from '../../core/catalog.ts';
import type { LevelBase } from '../../core/level.ts';
import { t } from '../../core/words.ts';
import type { GameView } from '../../games/view-contract.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { SINGLE_CLICKS } from '../editor/focus.ts';
import { TrialScreen } from '../play/trial.tsx';
import { withPartner } from './partner.ts';
import type { Workshop } from './workshop.ts';

/** A level for two, and the bot that takes one of its seats. */
export interface Duet {
  level: LevelBase;
  program: Program;
}

interface ChoiceProps {
  workshop: Workshop;
  onChoose(duet: Duet | undefined): void;
}

export function PlayAlongDialog({ workshop, onChoose }: ChoiceProps): JSX.Element {
  const here = workshop.entry.value;
  const entries = catalogOf(here.model);
  const isVersus = ({ world }: CatalogEntry): boolean => world.kind === 'versus';
  const choose = async (versus: boolean): Promise<void> => {
    const entry = [here, ...entries].find((each) => isVersus(each) === versus) as CatalogEntry;
    const program = workshop.program();
    const level = await workshop.layOut(entry === here ? undefined : matchesOf([entry], 1)[0]);
    onChoose(program && here.model.seating && { level: here.model.seating.withPeople(level, 2), program });
  };
  return (
    <Dialog title={t('Join in')} onClose={() => onChoose(undefined)}>
      <p>{t('Your bot is the pink player, and you are the green one.')}</p>
      <div class="row" {...SINGLE_CLICKS}>
        <Button primary icon="heart" onClick={() => choose(false)}>
          {t('Play with it')}
        </Button>
        <Button icon="flag" onClick={() => choose(true)}>
          {t('Play against it')}
        </Button>
      </div>
    </Dialog>
  );
}

export function PlayAlong({
  workshop,
  duet,
  onLeave,
}: {
  workshop: Workshop;
  duet: Duet;
  onLeave(): void;
}): JSX.Element {
  const { model } = workshop.entry.value;
  const gameView = useMemo(
    () =>
      withPartner(workshop.stage.gameView as GameView, model, duet.program, (failure) => {
        onLeave();
        workshop.fail(failure);
      }),
    [duet],
  );
  return <TrialScreen model={model} gameView={gameView} level={duet.level} onLeave={onLeave} />;
}
