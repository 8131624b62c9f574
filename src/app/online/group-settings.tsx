import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../core/words.ts';
import { fileStem, offerFile } from '../../platform/files.ts';
import { client } from '../../platform/online/index.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Switch } from '../../ui/switch.tsx';
import { navigate, restate } from '../route.ts';
import { FRIENDS_ADDRESS } from './addresses.ts';
import { ActionProblem, useAction } from './asking.tsx';
import { Code } from './codes.tsx';
import { Question, Rename } from './dialogs.tsx';
import type { GroupProps } from './membership.ts';

type Step = 'menu' | 'my-name' | 'name' | 'code' | 'teacher-code' | 'leave' | 'delete';

function TeacherCode({ name, code, onClose }: { name: string; code: string; onClose(): void }): JSX.Element {
  const text = `${t('Orbicade teacher code for {group}: {code}', { group: name, code })}\n\n${t('Open Friends and type it to get the class back. Keep it from your students.')}\n`;
  const [isShown, setShown] = useState(false);
  return (
    <Dialog title={t('Keep your teacher code')} onClose={onClose}>
      <p>
        {t(
          'It brings this class back on another computer, or if this browser forgets it. It is offered only now. Whoever has it can see your students’ work, so keep it off the projector.',
        )}
      </p>
      <div class="pass">
        {isShown ? (
          <Code code={code} />
        ) : (
          <Button icon="watch" onClick={() => setShown(true)}>
            {t('Show the code')}
          </Button>
        )}
      </div>
      <div class="row spread">
        <Button
          primary
          icon="download"
          onClick={() => offerFile(`${fileStem(name)}-teacher-code.txt`, text, 'text/plain')}
        >
          {t('Save it as a file')}
        </Button>
        <Button onClick={onClose}>{t('I have it')}</Button>
      </div>
    </Dialog>
  );
}

function Menu({ group, onChange, onStep }: GroupProps & { onStep(step?: Step): void }): JSX.Element {
  const action = useAction();
  const { id, isOwner, closed, kind } = group;
  const button = (step: Step, words: string): JSX.Element => (
    <Button onClick={() => onStep(step)}>{words}</Button>
  );
  const setOpen = (isOpen: boolean): void =>
    action.run(() => client.call('changeGroup', { group: id, body: { closed: !isOpen } }).then(onChange));
  return (
    <Dialog title={t('Settings')} onClose={() => onStep()}>
      {isOwner && <Switch label={t('Let new people join')} checked={!closed} onChange={setOpen} />}
      <ActionProblem action={action} />
      {button('my-name', t('Change my name here'))}
      {isOwner && button('name', kind === 'class' ? t('Rename the class') : t('Rename the group'))}
      {isOwner && button('code', t('Make a new code to join'))}
      {isOwner && kind === 'class' && button('teacher-code', t('Make a new teacher code'))}
      {kind === 'friends' && button('leave', t('Leave the group'))}
      {kind === 'class' && !isOwner && button('leave', t('Leave the class'))}
      {isOwner && button('delete', kind === 'class' ? t('Delete the class') : t('Delete the group'))}
    </Dialog>
  );
}

/** The button in a group's header, with all that it opens. */
export function GroupSettings({ group, onChange }: GroupProps): JSX.Element {
  const [step, setStep] = useState<Step>();
  const [teacherCode, setTeacherCode] = useState<string | undefined>(history.state?.teacherCode);
  const where = { group: group.id };
  const me = { ...where, player: client.player.value?.id ?? '' };
  const isClass = group.kind === 'class';
  const onClose = (): void => setStep(undefined);
  const goAway = (): void => navigate(FRIENDS_ADDRESS, { replace: true });
  const keepTeacherCode = (code: string | undefined): void => {
    restate(location.hash, { teacherCode: code });
    setTeacherCode(code);
  };
  const dialogs: Record<Step, JSX.Element> = {
    menu: <Menu group={group} onChange={onChange} onStep={setStep} />,
    'my-name': (
      <Rename
        title={t('Your name here')}
        name={group.myName}
        onRename={(name) => client.call('renameMember', { ...me, body: { name } }).then(onChange)}
        onClose={onClose}
      />
    ),
    name: (
      <Rename
        title={t('Rename')}
        name={group.name}
        onRename={(name) => client.call('changeGroup', { ...where, body: { name } }).then(onChange)}
        onClose={onClose}
      />
    ),
    code: (
      <Question
        title={t('Make a new code?')}
        yes={t('Make a new code')}
        onYes={() => client.call('changeCode', where).then(onChange)}
        onClose={onClose}
      >
        <p>{t('The old code and its links stop working. Everyone who has joined stays in.')}</p>
      </Question>
    ),
    'teacher-code': (
      <Question
        title={t('Make a new teacher code?')}
        yes={t('Make a new code')}
        onYes={async () => keepTeacherCode((await client.call('changeTeacherCode', where)).teacherCode)}
        onClose={onClose}
      >
        <p>{t('The old teacher code stops working.')}</p>
      </Question>
    ),
    leave: (
      <Question
        title={t('Leave {group}?', { group: group.name })}
        yes={t('Leave')}
        isGrave
        onYes={() => client.call('removeMember', me).then(goAway)}
        onClose={onClose}
      >
        <p>
          {isClass ? t('Your teacher will no longer see your work.') : t('You can come back with the code.')}
        </p>
      </Question>
    ),
    delete: (
      <Question
        title={t('Delete {group}?', { group: group.name })}
        yes={t('Delete for ever')}
        isGrave
        onYes={() => client.call('deleteGroup', where).then(goAway)}
        onClose={onClose}
      >
        <p>
          {isClass
            ? t('All the work that students handed in is deleted too. This cannot be undone.')
            : t('It is gone for everyone in it. They keep their own scores.')}
        </p>
      </Question>
    ),
  };
  return (
    <>
      <Button icon="settings" label={t('Settings')} onClick={() => setStep('menu')} />
      {step && dialogs[step]}
      {teacherCode && (
        <TeacherCode name={group.name} code={teacherCode} onClose={() => keepTeacherCode(undefined)} />
      )}
    </>
  );
}
