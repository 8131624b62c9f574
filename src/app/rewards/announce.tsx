import type { Recording } from '../../core/recording.ts';
import { goalsOf } from '../../games/achievements.ts';
import { findView } from '../../games/views.ts';
import { playSound } from '../../platform/audio/mixer.ts';
import { SpriteIcon } from '../../ui/sprite-icon.tsx';
import { showToast } from '../../ui/toasts.tsx';
import { starsOf } from '../records.ts';
import { STAR_CHIME } from '../sounds.ts';
import { achievementKey } from './logbook.ts';
import { Medal } from './medal.tsx';
import { logbook } from './page-logbook.ts';

const names = new Intl.ListFormat('en');

/** Logs a run that has been booked, and says once what it has earned. */
export async function announceRewards(recording: Recording, starsBefore: number): Promise<void> {
  const { game } = recording.level;
  const stars = starsOf(game);
  const keys = await logbook.add(recording);
  const earned = goalsOf(game).achievements.filter(({ id }) => keys.includes(achievementKey(game, id)));
  if (earned.length > 0) {
    const text = `${earned.length > 1 ? 'Achievements' : 'Achievement'}: ${names.format(earned.map(({ name }) => name))}`;
    showToast({ text, art: <Medal emblem={earned[0].emblem} earned /> });
    playSound(STAR_CHIME);
  }
  if (stars === starsBefore) return;
  const looks = (await findView(game)?.loadRewards?.())?.looks ?? [];
  const look = looks.find((look) => look.stars > starsBefore && look.stars <= stars);
  if (look)
    showToast({ text: `New look in Rewards: ${look.name}`, art: <SpriteIcon sprite={look.portrait} /> });
}
