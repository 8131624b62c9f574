import type { ComponentChildren, JSX } from 'preact';
import { t } from '../../core/words.ts';
import { Icon, type IconName } from '../../ui/icon.tsx';
import { remix } from '../route.ts';
import { replay, toggleInspector, watchSolution } from './commands.ts';
import type { Session } from './session.ts';

export function Tool({
  icon,
  label,
  onClick,
}: {
  icon: IconName;
  label: string;
  onClick(): void;
}): JSX.Element {
  return (
    <button type="button" class="tool" onClick={onClick}>
      <Icon name={icon} />
      {label}
    </button>
  );
}

/** What else can be done with a run that is paused or over. `children` come first. */
export function Tools({ session, children }: { session: Session; children: ComponentChildren }): JSX.Element {
  const activity = session.visit.activity.value;
  const openSettings = (): void => {
    session.dialog.value = { kind: 'settings' };
  };
  return (
    <div class="tools">
      {children}
      <Tool icon="watch" label={t('Replay')} onClick={() => replay(session)} />
      {activity.kind === 'challenge' && (
        <Tool
          icon="flag"
          label={t('Run to beat')}
          onClick={() => session.visit.watch('friend', activity.rival)}
        />
      )}
      {session.model.bot && (
        <Tool icon="bulb" label={t('Watch a solution')} onClick={() => watchSolution(session)} />
      )}
      <Tool icon="flask" label={t('Inspect')} onClick={() => toggleInspector(session)} />
      {activity.kind !== 'trial' && (
        <Tool icon="edit" label={t('Remix')} onClick={() => remix(session.run.level)} />
      )}
      <Tool icon="settings" label={t('Settings')} onClick={openSettings} />
    </div>
  );
}
