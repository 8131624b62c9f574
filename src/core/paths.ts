/** Where a value stands in some JSON, such as `['stages', 0, 'bodies', 2]`. */
export type Path = readonly (string | number)[];

/** A new value for one place in some JSON. `undefined` removes it. */
export interface Edit {
  path: Path;
  value: unknown;
}

type Container = Record<string | number, unknown>;

function isContainer(value: unknown): value is Container {
  return typeof value === 'object' && value !== null;
}

export function pathKey(path: Path): string {
  return path.join('/');
}

export function isWithin(path: Path, outer: Path): boolean {
  return outer.every((step, depth) => path[depth] === step);
}

export function valueAt(json: unknown, path: Path): unknown {
  return path.reduce((value, step) => (isContainer(value) ? value[step] : undefined), json);
}

export function listAt(json: unknown, path: Path): readonly unknown[] {
  const list = valueAt(json, path);
  return Array.isArray(list) ? list : [];
}

/**
 * A copy that shares all that the edits leave alone, which keeps undo cheap. Every path means its
 * place before any edit: lists close up over removed items only at the end.
 */
export function withEdits(json: object, edits: readonly Edit[]): object {
  const copies = new Set<unknown>();
  const own = (value: unknown, step: string | number): Container => {
    if (copies.has(value)) return value as Container;
    const copy = typeof step === 'number' ? [...listAt(value, [])] : { ...(isContainer(value) && value) };
    copies.add(copy);
    return copy as Container;
  };
  const holder: Container = { json };
  const gapped = new Set<unknown[]>();
  for (const { path, value } of edits) {
    let [parent, key]: [Container, string | number] = [holder, 'json'];
    for (const step of path) {
      parent[key] = own(parent[key], step);
      [parent, key] = [parent[key] as Container, step];
    }
    if (value !== undefined) parent[key] = value;
    else {
      delete parent[key];
      if (Array.isArray(parent)) gapped.add(parent);
    }
  }
  for (const list of gapped) {
    const kept = list.filter((item) => item !== undefined);
    list.length = 0;
    for (const item of kept) list.push(item);
  }
  return holder.json as object;
}
