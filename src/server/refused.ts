import type { ErrorCode, Quota, RefusalDetail } from '../api/index.ts';
import type { Limits } from './limits.ts';

/** A request that is turned down. It becomes the reply `{error, message, detail}`. */
export class Refused extends Error {
  readonly code: ErrorCode;
  readonly retryAfterSeconds?: number;
  readonly detail?: RefusalDetail;

  constructor(
    code: ErrorCode,
    message: string,
    { retryAfterSeconds, detail }: Pick<Refused, 'retryAfterSeconds' | 'detail'> = {},
  ) {
    super(message);
    this.code = code;
    this.retryAfterSeconds = retryAfterSeconds;
    this.detail = detail;
  }
}

/** What does not exist and what may not be seen get the same answer. */
export function notFound(): never {
  throw new Refused('not-found', 'There is no such thing here.');
}

export function overQuota(limits: Limits, name: Quota): never {
  const most = limits[name];
  throw new Refused('over-quota', `That would pass this server's limit of ${name}=${most}.`, {
    detail: { quota: { name, most } },
  });
}

/** Throws unless there is room for one more. */
export function checkQuota(held: number, limits: Limits, name: Quota): void {
  if (held >= limits[name]) overQuota(limits, name);
}

/** Why the server cannot start or an admin command cannot go on, in words for whoever runs it. */
export class SetUpError extends Error {}
