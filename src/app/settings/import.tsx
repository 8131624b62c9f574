import { type JSX, render } from 'preact';
import { t } from '../../core/words.ts';
import { DocumentError } from '../../documents/error.ts';
import { models } from '../../games/models.ts';
import { type Fate, type ImportReport, importBackup } from '../../platform/storage/backup.ts';
import { saves } from '../../platform/storage/index.ts';
import { Dialog } from '../../ui/dialog.tsx';
import './import.css';

const KINDS: Record<string, string> = {
  records: t('Scores and stars'),
  'best-runs': t('Best runs'),
  achievements: t('Achievements'),
  'run-log': t('Runs in your statistics'),
  progress: t('Unfinished runs'),
  'my-levels': t('My levels'),
  'my-bots': t('My bots'),
  measurements: t('Lab measurements'),
  'mission-work': t('Work on Lab missions'),
  'hand-ins': t('Students’ hand-ins'),
  players: t('Online players'),
  outbox: t('Runs waiting to be sent'),
  settings: t('Settings'),
  remaps: t('Keys and buttons'),
};
const FATES: Record<Fate, (count: number) => string> = {
  added: (count) => t('{count} added', { count }),
  updated: (count) => t('{count} updated', { count }),
  same: (count) => t('{count} here already', { count }),
  skipped: (count) => t('{count} skipped', { count }),
};

function Report({ fates, setAside }: ImportReport): JSX.Element {
  const kinds = Object.entries(fates);
  return (
    <>
      {kinds.length + setAside === 0 && <p>{t('The backup is empty.')}</p>}
      <dl class="import-report">
        {kinds.map(([kind, counts]) => (
          <div key={kind}>
            <dt>{KINDS[kind] ?? kind}</dt>
            <dd>
              {(Object.keys(FATES) as Fate[])
                .flatMap((fate) => (counts[fate] ? FATES[fate](counts[fate]) : []))
                .join(', ')}
            </dd>
          </div>
        ))}
      </dl>
      {kinds.some(([, counts]) => counts.skipped || counts.updated) && (
        <p class="muted">{t('You keep the better score and the newer setting.')}</p>
      )}
      {setAside > 0 && (
        <p class="problem">
          {t(
            '{count, plural, one {# could not be read. It is still kept in your backups.} other {# could not be read. They are still kept in your backups.}}',
            { count: setAside },
          )}
        </p>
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
    if (!holder.isConnected) document.getElementById('app')?.append(holder);
    render(
      <Dialog title={title} onClose={close}>
        <div class="stack" role="status">
          {content}
        </div>
      </Dialog>,
      holder,
    );
  };
  show(t('Loading…'), <p translate={false}>{file.name}</p>);
  try {
    show(t('Backup loaded'), <Report {...(await importBackup(saves, file, models))} />);
  } catch (error) {
    if (!(error instanceof DocumentError)) throw error;
    show(t('Nothing was loaded'), <p class="problem">{`${file.name}: ${error.message}`}</p>);
  }
}
