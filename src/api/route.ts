import type * as v from 'valibot';

export interface Route {
  readonly method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  /** Relative to `api/`. Each `:name` is a parameter, and `:level` spans the two parts of a level's id. */
  readonly path: string;
  readonly summary: string;
  /** Who may call it. `anyone` may still send a token, and is then told of their own part. */
  readonly access: 'anyone' | 'player';
  readonly query?: v.GenericSchema;
  readonly body?: v.GenericSchema;
  /** The body holds a level or a replay, and may be that large. */
  readonly holdsDocument?: true;
  /** Without one, the status is 204. */
  readonly reply?: v.GenericSchema;
  /** The status is 201, or 200 if the same thing was there already. */
  readonly creates?: true;
}

type ParamNames<Path> = Path extends `${string}:${infer Name}/${infer Rest}`
  ? Name | ParamNames<Rest>
  : Path extends `${string}:${infer Name}`
    ? Name
    : never;

type Part<Of, Name extends string, Side extends 'sent' | 'read'> =
  Of extends Record<Name, infer Schema extends v.GenericSchema>
    ? Side extends 'sent'
      ? v.InferInput<Schema>
      : v.InferOutput<Schema>
    : undefined;

export type ParamsOf<R extends Route> = Record<ParamNames<R['path']>, string>;
export type QueryOf<R extends Route, Side extends 'sent' | 'read' = 'sent'> = Part<R, 'query', Side>;
export type BodyOf<R extends Route, Side extends 'sent' | 'read' = 'sent'> = Part<R, 'body', Side>;
export type ReplyOf<R extends Route> = Part<R, 'reply', 'read'>;

/** A request's address, relative to the site. */
export function addressOf<R extends Route>(route: R, params: ParamsOf<R>, query: object = {}): string {
  const path = route.path.replace(/:(\w+)/g, (_, name: keyof ParamsOf<R>) =>
    params[name].split('/').map(encodeURIComponent).join('/'),
  );
  const given = Object.entries(query).filter(([, value]) => value !== undefined && value !== '');
  const search = String(new URLSearchParams(given.map(([name, value]) => [name, String(value)])));
  return `api/${path}${search && `?${search}`}`;
}
