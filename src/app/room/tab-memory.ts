/** Lasts through a reload, and is not shared with other tabs. A browser that blocks storage just forgets. */
export const tabMemory = {
  get(name: string): string | undefined {
    try {
      return sessionStorage.getItem(`room ${name}`) ?? undefined;
    } catch {
      return undefined;
    }
  },
  set(name: string, value: string): void {
    try {
      sessionStorage.setItem(`room ${name}`, value);
    } catch {}
  },
};
