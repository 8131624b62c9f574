import { readServedAt, type ServedAt } from '../../platform/online/served-at.ts';

export interface SiteAddress {
  url: string;
  /** Who can open it. */
  reach: 'this machine' | 'this network' | 'anyone';
}

const THIS_MACHINE = /^(127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|(.*\.)?localhost)$/;
const PRIVATE_ADDRESS = /^(10\.\d+|192\.168|172\.(1[6-9]|2\d|3[01])|169\.254)\.\d+\.\d+$|^\[f[cde]/;
const PRIVATE_NAME = /^[^.:]+$|\.(local|lan|internal|home\.arpa)$/;
const PATIENCE_MS = 2000;

function addressAt(url: string): SiteAddress {
  const { hostname } = new URL(url);
  if (THIS_MACHINE.test(hostname)) return { url, reach: 'this machine' };
  const isPrivate = PRIVATE_ADDRESS.test(hostname) || PRIVATE_NAME.test(hostname);
  return { url, reach: isPrivate ? 'this network' : 'anyone' };
}

export function chooseAddress(pageUrl: string, { publicUrl, networkUrl }: ServedAt): SiteAddress {
  const own = addressAt(pageUrl);
  return addressAt(publicUrl ?? (own.reach === 'this machine' ? networkUrl : undefined) ?? pageUrl);
}

/** The address that links should start with. Without an answer, as when offline, it is the page's own. */
export async function findAddress(): Promise<SiteAddress> {
  return chooseAddress(location.href, (await readServedAt(PATIENCE_MS)) ?? {});
}
