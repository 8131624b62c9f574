import type { Notice } from '../../api/index.ts';
import { formatCount } from '../../core/locale.ts';
import { t } from '../../core/words.ts';
import { client } from '../../platform/online/index.ts';
import { notices } from './news.ts';
import { boardName } from './words.ts';

export async function loadNotices(): Promise<void> {
  const asker = client.player.peek();
  const hasFriends = asker?.groups.some(({ kind }) => kind === 'friends');
  const news = hasFriends ? (await client.call('notices', {})).notices : [];
  if (asker?.id === client.player.peek()?.id) notices.value = news;
}

export async function dismissNotices(until: number): Promise<void> {
  await client.call('dismissNotices', { query: { until } });
  notices.value = notices.peek().filter(({ time }) => time > until);
}

export function noticeWords({ player, board, score }: Notice): string {
  return t('{name} beat you in {level}, with {score}.', {
    name: player.name,
    level: boardName(board),
    score: formatCount(score),
  });
}
