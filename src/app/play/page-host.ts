import { saves } from '../../platform/storage/index.ts';
import { showToast } from '../../ui/toasts.tsx';
import { sendRun } from '../online/presence.ts';
import { rewardRun } from '../rewards/reward-run.ts';
import { route as currentRoute, playAddress, type Route, restate } from '../route.ts';
import { loadRun } from '../solver/load-run.ts';
import type { Host } from './host.ts';

/** The key of the visit that an entry of the browser's history last showed. */
export function rememberedAt({ state }: Route): string | undefined {
  const { visitKey } = (state ?? {}) as { visitKey?: unknown };
  return typeof visitKey === 'string' ? visitKey : undefined;
}

/** This page, for as long as it is at `route`. */
export function hostAt(route: Route): Host {
  return {
    saves,
    loadRun,
    reward: rewardRun,
    send: sendRun,
    tell: (text) => void showToast({ text }),
    remember(visitKey, path) {
      if (currentRoute.peek() !== route) return;
      const address = path === undefined ? location.hash.split('?')[0] : playAddress(path);
      restate(address, { ...history.state, visitKey });
    },
  };
}
