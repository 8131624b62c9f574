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
  'too-much-work': t('This run is too long for the server to check.'),
  'no-proof': t('Win it yourself first, so that everyone knows it can be done.'),
  'filtered-text': t('Some of these words are not allowed here. Please choose others.'),
};

/** What to tell the user of a request that failed. Any other error is thrown on. */
export function wordsOf(error: unknown): string {
  if (error instanceof OnlineError) return WORDS[error.code];
  if (error instanceof DocumentError) return error.message;
  throw error;
}
