import type { JSX } from 'preact';
import { Icon, type IconName } from '../../ui/icon.tsx';
import { remix } from '../route.ts';
import type { Visit } from './visit.ts';

function Tool({ icon, label, onClick }: { icon: IconName; label: string; onClick(): void }): JSX.Element {
  return (
    <button type="button" class="tool" onClick={onClick}>
      <Icon name={icon} />
      {label}
    </button>
  );
}

/** What else can be done with a run that is paused or over. */
export function Tools({ visit }: { visit: Visit }): JSX.Element {
  const { session, assignment } = visit;
  const openSettings = (): void => {
    visit.dialog.value = { kind: 'settings' };
  };
  return (
    <div class="tools">
      <Tool icon="watch" label="Replay" onClick={() => visit.replay()} />
      <Tool icon="link" label="Share" onClick={() => visit.share()} />
      {assignment.model.bot && (
        <Tool icon="bulb" label="Watch a solution" onClick={() => visit.watchSolution()} />
      )}
      <Tool icon="flask" label="Inspect" onClick={() => visit.toggleInspector()} />
      {assignment.saveKey && <Tool icon="edit" label="Remix" onClick={() => remix(session.run.level)} />}
      <Tool icon="settings" label="Settings" onClick={openSettings} />
    </div>
  );
}
