import { DocumentError } from '../../documents/error.ts';
import { OnlineError, type ProblemCode } from '../../platform/online/client.ts';

const BUSY = 'The server is busy. Wait a moment, then try again.';

const WORDS: Record<ProblemCode, string> = {
  unreachable: 'The server cannot be reached. Check your connection, then try again.',
  'too-many-requests': 'That was too many tries. Wait a minute, then try again.',
  busy: BUSY,
  unavailable: BUSY,
  'bad-request': 'The server did not understand that. Check what you typed.',
  'unknown-player': 'The server does not know who you are. Join again from the Friends page.',
  banned: 'This player is not allowed on this server any more.',
  'other-origin': 'The server does not answer at this address. Ask whoever runs it for the right one.',
  'group-closed': 'Nobody new can join right now. Ask whoever gave you the code.',
  'group-full': 'It is full, so nobody else can join.',
  removed: 'You were removed, so this code does not work for you. Ask for a new one.',
  'over-quota': 'You have as many of these as one player may. Delete one first.',
  'not-found': 'This is not here. It may have been deleted, or it may not be yours to see.',
  'unknown-code': 'That code does not work. Check each letter, or ask for a new code.',
  'name-taken':
    'Somebody here has that name. Add a letter of your last name or, if it is you, ask your teacher to put you back in your seat.',
  'copied-run': 'The server has seen these very moves before, so they do not count again.',
  'too-large': 'This is too big for the server.',
  'not-json': 'The server could not read that.',
  'bad-document': 'The server could not read that.',
  'not-reproduced': 'The server played this run again and got another result, so it does not count.',
  'wrong-level': 'The server has another version of this level. Update Orbicade, then play it again.',
  'too-much-work': 'This run is too long for the server to check.',
  'no-proof': 'Win it yourself first, so that everyone knows it can be done.',
  'filtered-text': 'Some of these words are not allowed here. Please choose others.',
};

/** What to tell the user of a request that failed. Any other error is thrown on. */
export function wordsOf(error: unknown): string {
  if (error instanceof OnlineError) return WORDS[error.code];
  if (error instanceof DocumentError) return error.message;
  throw error;
}
