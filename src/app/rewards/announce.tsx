import { formatList } from '../../core/locale.ts';
import type { Recording } from '../../core/recording.ts';
import { t } from '../../core/words.ts';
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

/** Logs a run that has been booked, and says once what it has earned. */
export async function announceRewards(recording: Recording, starsBefore: number): Promise<void> {
  const { game } = recording.level;
  const stars = starsOf(game);
  const keys = await logbook.add(recording);
  const earned = goalsOf(game).achievements.filter(({ id }) => keys.includes(achievementKey(game, id)));
  if (earned.length > 0) {
    const text = t('{count, plural, one {Achievement} other {Achievements}}: {names}', {
      count: earned.length,
      names: formatList(earned.map(({ name }) => name)),
    });
    showToast({ text, art: <Medal emblem={earned[0].emblem} earned /> });
    playSound(STAR_CHIME);
  }
  if (stars === starsBefore) return;
  const looks = (await findView(game)?.loadRewards?.())?.looks ?? [];
  const look = looks.find((look) => look.stars > starsBefore && look.stars <= stars);
  if (look)
    showToast({
      text: t('New look in Rewards: {look}', { look: look.name }),
      art: <SpriteIcon sprite={look.portrait} />,
    });
}
