import type { FastifyReply, FastifyRequest } from 'fastify';
import { ERROR_STATUS } from '../api/index.ts';
import { Refused } from './refused.ts';
import { Outage } from './store/store.ts';

const OUTAGE_RETRY_SECONDS = 5;

/** Undefined for a fault of the server's own. */
function refusalFor(error: Error & { statusCode?: number }): Refused | undefined {
  const { statusCode = 500 } = error;
  if (error instanceof Refused) return error;
  if (error instanceof Outage)
    return new Refused('unavailable', 'The server cannot use its database. Try again soon.', {
      retryAfterSeconds: OUTAGE_RETRY_SECONDS,
    });
  if (statusCode === 413) return new Refused('too-large', 'That is larger than this server accepts.');
  if (statusCode === 415) return new Refused('not-json', 'The body must be sent as application/json.');
  return statusCode < 500
    ? new Refused('bad-request', 'The request cannot be read. Is its body valid JSON?')
    : undefined;
}

/** Every failure becomes `{error, message, detail}`. */
export function answerFailure(error: Error, request: FastifyRequest, reply: FastifyReply): void {
  const refusal = refusalFor(error);
  const { code, message, retryAfterSeconds, detail } =
    refusal ?? new Refused('unavailable', 'Something went wrong in the server.');
  // Not the whole error: a database adds the values of the row, which may be a typed name.
  if (code === 'unavailable')
    request.log.error({ route: request.routeOptions.url, stack: error.stack }, 'failed');
  if (retryAfterSeconds !== undefined) reply.header('Retry-After', Math.max(1, retryAfterSeconds));
  reply.code(refusal ? ERROR_STATUS[code] : 500).send({ error: code, message, detail });
}
