import type { Board } from '../../api/index.ts';

export const FRIENDS_ADDRESS = '#/friends';
export const GALLERY_ADDRESS = '#/gallery';
export const ME_ADDRESS = '#/me';

/** Stands where a group's id would, for the board of everyone. */
export const EVERYONE = 'everyone';

/** Without an `audience`, the page opens on the player's first group of friends. */
export function boardAddress({ level, options, day, league }: Board, audience?: string): string {
  if (level.startsWith('gallery/')) return `#/${level}`;
  const query = [
    options.length > 0 && `options=${options.join()}`,
    day !== undefined && `day=${day}`,
    league !== 'people' && `league=${league}`,
    audience && `among=${audience}`,
  ];
  return [`#/boards/${level}`, query.filter(Boolean).join('&')].filter(Boolean).join('?');
}

export const groupAddress = (group: string): string => `#/groups/${group}`;
export const inviteAddress = (group: string): string => `${groupAddress(group)}/invite`;
export const workAddress = (group: string, assignment: string): string =>
  `${groupAddress(group)}/work/${assignment}`;
export const handInAddress = (group: string, assignment: string, handIn: string): string =>
  `${workAddress(group, assignment)}/${handIn}`;
export const itemAddress = (item: string): string => `${GALLERY_ADDRESS}/${item}`;
export const packAddress = (pack: string): string => `${GALLERY_ADDRESS}/packs/${pack}`;
export const watchAddress = (run: string): string => `#/runs/${run}`;
export const raceAddress = (run: string): string => `${watchAddress(run)}/race`;

export function joinLink(siteUrl: string, code: string): string {
  return `${siteUrl.split('#')[0]}#/join/${code}`;
}

export function shortLink(siteUrl: string, id: string): string {
  return `${siteUrl.split('#')[0]}#/s/${id}`;
}
