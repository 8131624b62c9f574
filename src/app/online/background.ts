import { effect } from '@preact/signals';
import { tIn } from '../../core/words.ts';
import { OnlineError } from '../../platform/online/client.ts';
import { client, outbox } from '../../platform/online/index.ts';
import { findServer } from '../../platform/online/server.ts';
import { showToast } from '../../ui/toasts.tsx';
import { navigate, route } from '../route.ts';
import { menusOpen } from '../screens/page.tsx';
import { FRIENDS_ADDRESS, raceAddress } from './addresses.ts';
import { refreshPlayer, remember } from './membership.ts';
import { notices } from './news.ts';
import { loadNotices, noticeWords } from './notices.ts';
// Fetched now, since the network may be gone by the time a run ends.
import './sending.ts';

const ASK_EVERY_MS = 60_000;

async function catchUp(): Promise<void> {
  if (document.hidden || !(await findServer())) return;
  try {
    await refreshPlayer();
    void outbox.flush();
    await loadNotices();
  } catch (error) {
    // Nobody asked for this, so nobody is told. The next try will do.
    if (!(error instanceof OnlineError)) throw error;
  }
}

let takeNoticeAway: (() => void) | undefined;

/** On a menu, never in the middle of a run or in a room. */
function announceNotice(): void {
  const player = client.player.value;
  const [latest] = notices.value;
  if (!player || !latest || menusOpen.value === 0 || latest.time <= (player.announcedUntil ?? 0)) return;
  if (route.peek().path[0] === 'room') return;
  void remember(player.id, () => ({ announcedUntil: latest.time }));
  if (location.hash !== FRIENDS_ADDRESS)
    takeNoticeAway = showToast({
      text: noticeWords(latest),
      action: { label: tIn('verb', 'Race'), run: () => navigate(raceAddress(latest.run)) },
    });
}

/** For as long as the page is open: empties the outbox, and listens for news. */
export function keepInTouch(): void {
  let lastId: string | undefined;
  effect(() => {
    const id = client.players.current.value?.id;
    if (id === lastId) return;
    lastId = id;
    notices.value = [];
    void catchUp();
  });
  // It would cover the buttons of the next screen.
  route.subscribe(() => takeNoticeAway?.());
  effect(announceNotice);
  const retry = async (): Promise<unknown> => (await findServer()) && outbox.retry();
  void retry();
  addEventListener('online', () => Promise.all([retry(), catchUp()]));
  document.addEventListener('visibilitychange', catchUp);
  setInterval(() => menusOpen.peek() > 0 && catchUp(), ASK_EVERY_MS);
}
