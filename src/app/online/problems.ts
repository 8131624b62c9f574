import type { Quota } from '../../api/index.ts';
import { t } from '../../core/words.ts';
import { DocumentError } from '../../documents/error.ts';
import { OnlineError, type ProblemCode } from '../../platform/online/client.ts';

const BUSY = t('The server is busy. Wait a moment, then try again.');

const WORDS: Record<ProblemCode, string> = {
  unreachable: t('The server cannot be reached. Check your connection, then try again.'),
  'too-many-requests': t('That was too many tries. Wait a minute, then try again.'),
  busy: BUSY,
  unavailable: BUSY,
  'bad-request': t('The server did not understand that. Check what you typed.'),
  'unknown-player': t('The server does not know who you are. Join again from the Friends page.'),
  banned: t('This player is not allowed on this server any more.'),
  'other-origin': t('The server does not answer at this address. Ask whoever runs it for the right one.'),
  'not-a-student': t('This code is for your student. Have them enter it on their own device.'),
  'group-closed': t('Nobody new can join right now. Ask whoever gave you the code.'),
  'group-full': t('It is full, so nobody else can join.'),
  removed: t('You were removed, so this code does not work for you. Ask for a new one.'),
  'over-quota': t('You have as many of these as one player may. Delete one first.'),
  'not-found': t('This is not here. It may have been deleted, or it may not be yours to see.'),
  'unknown-code': t('That code does not work. Check each letter, or ask for a new code.'),
  'name-taken': t(
    'Somebody here has that name. Add a letter of your last name or, if it is you, ask your teacher to put you back in your seat.',
  ),
  'copied-run': t('The server has seen these very moves before, so they do not count again.'),
  'too-large': t('This is too big for the server.'),
  'not-json': t('The server could not read that.'),
  'bad-document': t('The server could not read that.'),
  'not-reproduced': t('The server played this run again and got another result, so it does not count.'),
  'wrong-level': t('The server has another version of this level. Update Orbicade, then play it again.'),
  'too-much-work': t('This is too long, or has too much going on, for the server to check.'),
  'no-proof': t('Win it yourself first, so that everyone knows it can be done.'),
  'filtered-text': t('Some of these words are not allowed here. Please choose others.'),
};

function quotaWords(quota: Quota, most: number): string {
  switch (quota) {
    case 'runs':
      return t('This server keeps no more runs for you. Its limit is {most, number}.', { most });
    case 'runMegabytes':
      return t('This server has no more room for your runs and hand-ins. Its limit is {most, number} MB.', {
        most,
      });
    case 'documentMegabytes':
      return t('Your levels fill the {most, number} MB that this server gives you. Withdraw one first.', {
        most,
      });
    case 'groups':
      return t(
        'You are in as many groups and classes as this server allows: {most, number}. Leave one first.',
        { most },
      );
    case 'assignments':
      return t('This class has as much work as this server allows: {most, number}. Take some back first.', {
        most,
      });
    case 'items':
      return t(
        'You have published as many levels as this server allows: {most, number}. Withdraw one first.',
        { most },
      );
    case 'packs':
      return t('You have as many packs as this server allows: {most, number}. Withdraw one first.', { most });
    case 'links':
      return t(
        'You have as many short links as this server allows: {most, number}. Share the long link instead.',
        { most },
      );
  }
}

function refusalWords({ code, detail: { quota, filtered } }: OnlineError): string {
  if (quota) return quotaWords(quota.name, quota.most);
  if (!filtered) return WORDS[code];
  const { kind, words } = filtered;
  return kind === 'rude'
    ? t('“{words}” is not allowed here. Please choose other words.', { words })
    : t('“{words}” looks like an address or a phone number. Please leave it out.', { words });
}

/** What to tell the user of a request that failed. Any other error is thrown on. */
export function wordsOf(error: unknown): string {
  if (error instanceof OnlineError) return refusalWords(error);
  if (error instanceof DocumentError) return error.message;
  throw error;
}
