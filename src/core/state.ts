/** Deep copy of plain data. Several times faster than structuredClone, which bots would feel. */
export function cloneState<State>(state: State): State {
  if (typeof state !== 'object' || state === null) return state;
  if (ArrayBuffer.isView(state)) return (state as unknown as Float64Array).slice() as State;
  if (Array.isArray(state)) return state.map(cloneState) as State;
  // In Node 20 a spread copy boxes every fraction that is later stored in it.
  const copy = Object.assign({}, state);
  for (const key in copy) if (typeof copy[key] === 'object') copy[key] = cloneState(copy[key]);
  return copy;
}

/** Like `cloneState`, but over `spare`, an earlier copy with the same fields. New typed arrays cost more than a small tick. */
export function copyStateOver<State>(spare: State | undefined, state: State): State {
  if (!spare || typeof state !== 'object' || state === null || Array.isArray(state)) return cloneState(state);
  if (ArrayBuffer.isView(state)) {
    const [from, to] = [state, spare] as unknown as Float64Array[];
    if (from.length !== to.length) return cloneState(state);
    to.set(from);
    return spare;
  }
  for (const key in state) spare[key] = copyStateOver(spare[key], state[key]) as never;
  return spare;
}

const OBJECT_OVERHEAD_BYTES = 64;

/** Roughly how much memory a copy of this state takes. */
export function stateBytes(state: unknown): number {
  if (typeof state !== 'object' || state === null) return 16;
  if (ArrayBuffer.isView(state)) return OBJECT_OVERHEAD_BYTES + state.byteLength;
  return Object.values(state).reduce<number>((sum, part) => sum + stateBytes(part), OBJECT_OVERHEAD_BYTES);
}
