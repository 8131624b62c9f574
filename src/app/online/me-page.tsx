import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../core/words.ts';
import { offerFile } from '../../platform/files.ts';
import { client, outbox } from '../../platform/online/index.ts';
import type { Player } from '../../platform/online/players.ts';
import { Button } from '../../ui/button.tsx';
import { rich } from '../../ui/rich.tsx';
import { Switch } from '../../ui/switch.tsx';
import { showToast } from '../../ui/toasts.tsx';
import { navigate } from '../route.ts';
import type { ScreenLoader } from '../screen.ts';
import { FRIENDS_ADDRESS, ME_ADDRESS } from './addresses.ts';
import { ActionProblem, useAction } from './asking.tsx';
import { Avatar } from './avatar.tsx';
import { PassDialog } from './codes.tsx';
import { Question } from './dialogs.tsx';
import { Forgotten } from './forgotten.tsx';
import { OnlinePage } from './frame.tsx';
import { remember, removeFromDevice, setListed } from './membership.ts';
import { Name } from './name.tsx';
import { PlayerChoice } from './player-choice.tsx';
import { knownName } from './words.ts';

function Identity({ player }: { player: Player }): JSX.Element {
  const action = useAction();
  const waiting = outbox.waitingFor(player).length;
  const drawName = async (): Promise<void> => {
    const me = await client.call('drawName', {});
    await remember(me.id, () => me);
  };
  return (
    <section class="card stack identity">
      <header>
        <Avatar id={player.id} />
        <div>
          <p class="muted">{t('Your name in public')}</p>
          <h2 aria-live="polite" translate={false}>
            {player.name}
          </h2>
        </div>
        <Button icon="retry" onClick={() => action.run(drawName)}>
          {t('Draw another')}
        </Button>
      </header>
      <Switch
        label={t('Be on everyone’s boards')}
        description={t('Anyone can watch your best runs, under your public name')}
        checked={player.listed}
        onChange={(on) => action.run(() => setListed(on))}
      />
      <ActionProblem action={action} />
      {waiting > 0 && (
        <div class="row spread aside-note">
          <p>
            {t(
              '{waiting, plural, one {# run is waiting to be sent.} other {# runs are waiting to be sent.}}',
              { waiting },
            )}
          </p>
          <Button onClick={() => outbox.retry()}>{t('Send now')}</Button>
        </div>
      )}
    </section>
  );
}

function Devices({ player }: { player: Player }): JSX.Element {
  const [open, setOpen] = useState<'add' | 'leave'>();
  const close = (): void => setOpen(undefined);
  const name = knownName(player);
  return (
    <section class="card stack">
      <h2>{t('Your devices')}</h2>
      <p class="muted">
        {t('You have no password. A secret in this browser says who you are, and your backups hold it too.')}
      </p>
      <div class="row">
        <Button icon="plus" onClick={() => setOpen('add')}>
          {t('Add a device')}
        </Button>
        <Button onClick={() => setOpen('leave')}>{t('Leave this device')}</Button>
      </div>
      {open === 'add' && (
        <PassDialog
          title={t('Add a device')}
          words={t(
            'Scan this with your other device, or open Friends there and type the code. Whoever does becomes you, so show it to nobody else.',
          )}
          make={() => client.call('makeDeviceCode', {})}
          onClose={close}
        />
      )}
      {open === 'leave' && (
        <Question
          title={t('Leave this device?')}
          yes={t('Leave')}
          isGrave
          onYes={() => removeFromDevice(player)}
          onClose={close}
        >
          <p>
            {t(
              'Nobody can play as {name} here any more. To come back you need a backup, or a code from another device.',
              { name },
            )}
          </p>
          {outbox.waitingFor(player).length > 0 && (
            <p>{t('Your runs that are still waiting will not be sent.')}</p>
          )}
        </Question>
      )}
    </section>
  );
}

function Data({ player }: { player: Player }): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  const action = useAction();
  const download = async (): Promise<void> => {
    const everything = await client.call('downloadMe', {});
    offerFile('orbicade-about-me.json', JSON.stringify(everything), 'application/json');
  };
  const deleteAll = async (): Promise<void> => {
    await client.call('deleteMe', {});
    await removeFromDevice(player);
    showToast({ text: t('Everything about you has been deleted from the server.') });
    navigate(FRIENDS_ADDRESS, { replace: true });
  };
  const taught = player.groups.filter(({ kind, isOwner }) => kind === 'class' && isOwner);
  return (
    <section class="card stack">
      <h2>{t('What the server keeps')}</h2>
      <p class="muted">
        {t('Your names, your groups and what you have sent. Nothing else, and nobody tracks you.')}
      </p>
      <div class="row">
        <Button icon="download" onClick={() => action.run(download)}>
          {t('Download it all')}
        </Button>
        <Button icon="trash" onClick={() => setAsking(true)}>
          {t('Delete it all')}
        </Button>
      </div>
      <ActionProblem action={action} />
      {isAsking && (
        <Question
          title={t('Delete it all?')}
          yes={t('Delete for ever')}
          isGrave
          onYes={deleteAll}
          onClose={() => setAsking(false)}
        >
          <p>
            {t(
              'The server forgets {name}: your scores, your places in groups, your class work, your short links and all that you have published. This cannot be undone.',
              { name: knownName(player) },
            )}
          </p>
          {taught.map(({ id, name }) => (
            <p key={id}>
              <strong>
                {t('Your class {group} is deleted too, with its students’ work.', { group: name })}
              </strong>
            </p>
          ))}
          <p class="muted">{t('The stars, runs and levels on this device stay.')}</p>
        </Question>
      )}
    </section>
  );
}

function MePage(): JSX.Element {
  const player = client.player.value;
  const others = client.players.all.value.filter(({ id, forgotten }) => id !== player?.id && !forgotten);
  const choose = async (chosen: Player | undefined): Promise<void> => {
    await client.players.choose(chosen?.id);
    navigate(FRIENDS_ADDRESS);
  };
  return (
    <OnlinePage title={t('You')} section={ME_ADDRESS}>
      <Forgotten />
      <div class="card-grid">
        {player && <Identity player={player} />}
        <section class="card stack">
          <h2>
            {player ? rich('Not {name}?', { name: <Name of={knownName(player)} /> }) : t('Who is playing?')}
          </h2>
          <p class="muted">
            {t('People who share this browser can each have their own name, groups and scores.')}
          </p>
          <PlayerChoice players={others} onChoose={choose} />
        </section>
        {player && <Devices player={player} />}
        {player && <Data player={player} />}
      </div>
    </OnlinePage>
  );
}

export const loadScreen: ScreenLoader = () => ({ title: t('You'), content: <MePage /> });
