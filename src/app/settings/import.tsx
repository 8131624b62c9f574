import { type JSX, render } from 'preact';
import { DocumentError } from '../../documents/error.ts';
import { models } from '../../games/models.ts';
import { type Fate, type ImportReport, importBackup } from '../../platform/storage/backup.ts';
import { saves } from '../../platform/storage/index.ts';
import { Dialog } from '../../ui/dialog.tsx';
import './import.css';

const KINDS: Record<string, string> = {
  records: 'Scores and stars',
  'best-runs': 'Best runs',
  achievements: 'Achievements',
  'run-log': 'Runs in your statistics',
  progress: 'Unfinished runs',
  'my-levels': 'My levels',
  'my-bots': 'My bots',
  measurements: 'Lab measurements',
  'mission-work': 'Work on Lab missions',
  'hand-ins': 'Students’ hand-ins',
  players: 'Online players',
  outbox: 'Runs waiting to be sent',
  settings: 'Settings',
  remaps: 'Keys and buttons',
};
const FATES: Record<Fate, string> = {
  added: 'added',
  updated: 'updated',
  same: 'here already',
  skipped: 'skipped',
};

function Report({ fates, setAside }: ImportReport): JSX.Element {
  const kinds = Object.entries(fates);
  return (
    <>
      {kinds.length + setAside === 0 && <p>The backup is empty.</p>}
      <dl class="import-report">
        {kinds.map(([kind, counts]) => (
          <div key={kind}>
            <dt>{KINDS[kind] ?? kind}</dt>
            <dd>
              {(Object.keys(FATES) as Fate[])
                .flatMap((fate) => (counts[fate] ? `${counts[fate]} ${FATES[fate]}` : []))
                .join(', ')}
            </dd>
          </div>
        ))}
      </dl>
      {kinds.some(([, counts]) => counts.skipped || counts.updated) && (
        <p class="muted">You keep the better score and the newer setting.</p>
      )}
      {setAside > 0 && (
        <p class="problem">{setAside} could not be read. They are still kept in your backups.</p>
      )}
    </>
  );
}

/** Merges a backup, and says what came of it over whichever screen is up. */
export async function importAndReport(file: File): Promise<void> {
  const holder = document.createElement('div');
  const close = (): void => {
    render(null, holder);
    holder.remove();
  };
  const show = (title: string, content: JSX.Element): void => {
    if (!holder.isConnected) document.body.append(holder);
    render(
      <Dialog title={title} onClose={close}>
        <div class="stack" role="status">
          {content}
        </div>
      </Dialog>,
      holder,
    );
  };
  show('Loading…', <p>{file.name}</p>);
  try {
    show('Backup loaded', <Report {...(await importBackup(saves, file, models))} />);
  } catch (error) {
    if (!(error instanceof DocumentError)) throw error;
    show('Nothing was loaded', <p class="problem">{`${file.name}: ${error.message}`}</p>);
  }
}
