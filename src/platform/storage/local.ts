/** For the little that cannot wait for IndexedDB. Undefined where this storage is blocked or full. */
export function inLocalStorage<Result>(work: (storage: Storage) => Result): Result | undefined {
  try {
    return work(localStorage);
  } catch {
    return undefined;
  }
}
