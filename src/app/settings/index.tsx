import type { JSX } from 'preact';
import { formatPercent } from '../../core/locale.ts';
import { t } from '../../core/words.ts';
import { playSound } from '../../platform/audio/mixer.ts';
import {
  changeSettings,
  reducedMotion,
  type Settings,
  SLOWEST_GAME_SPEED,
  settings,
} from '../../platform/settings.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Switch } from '../../ui/switch.tsx';
import type { ScreenLoader } from '../screen.ts';
import { Page } from '../screens/page.tsx';
import { STAR_CHIME } from '../sounds.ts';
import { BackupButtons } from './backup.tsx';
import { KeySettings } from './keys.tsx';
import { LanguageSetting } from './language.tsx';
import { PadSettings } from './pads.tsx';
import './settings.css';

interface SliderProps {
  name: keyof Pick<Settings, 'effectsVolume' | 'musicVolume' | 'gameSpeed'>;
  label: string;
  lowest?: number;
  onSet?(): void;
}

function Slider({ name, label, lowest = 0, onSet }: SliderProps): JSX.Element {
  const percent = Math.round(settings.value[name] * 100);
  return (
    <label class="slider">
      <span>{label}</span>
      <input
        type="range"
        min={lowest * 100}
        max={100}
        step={5}
        value={percent}
        onInput={(event) => {
          changeSettings({ [name]: event.currentTarget.valueAsNumber / 100 });
          if (name !== 'gameSpeed' && settings.value.muted) changeSettings({ muted: false });
        }}
        onChange={onSet}
      />
      <span aria-hidden="true">{formatPercent(percent / 100)}</span>
    </label>
  );
}

interface FormProps {
  gameId?: string;
  /** A change of language reloads the page, so it is not offered over a run that would be lost. */
  isOverUnsavedRun?: boolean;
}

function SettingsForm({ gameId, isOverUnsavedRun }: FormProps): JSX.Element {
  const { muted, shake, backdrop } = settings.value;
  return (
    <div class="settings">
      {!isOverUnsavedRun && <LanguageSetting />}
      <section>
        <h2>{t('Sound')}</h2>
        <Switch label={t('Sound off')} checked={muted} onChange={(on) => changeSettings({ muted: on })} />
        <Slider name="effectsVolume" label={t('Sounds')} onSet={() => playSound(STAR_CHIME)} />
        <Slider name="musicVolume" label={t('Music')} />
      </section>
      <section>
        <h2>{t('Comfort')}</h2>
        <Slider name="gameSpeed" label={t('Game speed')} lowest={SLOWEST_GAME_SPEED} />
        <p class="muted">{t('Too fast? Slow it down. Your scores still count, and show the speed.')}</p>
        <Switch
          label={t('Reduce motion')}
          description={t('Nothing shakes, drifts or wiggles just for show')}
          checked={reducedMotion.value}
          onChange={(on) => changeSettings({ motion: on ? 'reduced' : 'full' })}
        />
        <Switch label={t('Screen shake')} checked={shake} onChange={(on) => changeSettings({ shake: on })} />
        <Switch
          label={t('Backdrop')}
          description={t('The stars and scenery behind the game')}
          checked={backdrop}
          onChange={(on) => changeSettings({ backdrop: on })}
        />
      </section>
      <section>
        <h2>{t('Keys and buttons')}</h2>
        <KeySettings gameId={gameId} />
        <PadSettings />
      </section>
      <section>
        <h2>{t('Your progress')}</h2>
        <p class="muted">
          {t(
            'Your stars, settings and levels live in this browser only. A backup keeps them safe, or takes them to another device. Loading one never lowers a score.',
          )}
        </p>
        <BackupButtons />
      </section>
    </div>
  );
}

export function SettingsDialog({ onClose, ...form }: FormProps & { onClose(): void }): JSX.Element {
  return (
    <Dialog title={t('Settings')} onClose={onClose}>
      <SettingsForm {...form} />
    </Dialog>
  );
}

export const loadScreen: ScreenLoader = () => ({
  title: t('Settings'),
  content: (
    <Page title={t('Settings')} narrow>
      <div class="card">
        <SettingsForm />
      </div>
    </Page>
  ),
});
