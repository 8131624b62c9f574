/** Something that happened in one version of the recent past. */
export interface Happening {
  beat: number;
  event: unknown;
  /** Happenings with the same key look and sound alike. */
  key: string;
}

/** A correction moves a happening by no more than this. */
const SHIFT_BEATS = 24;

/** Remembers which effects have been played, so that running the same beats again plays only what is new. */
export class ShownEvents {
  private shown: { beat: number; key: string; stands: boolean }[] = [];

  /** Everything from this beat on is about to be run again, and may not happen this time. */
  doubtFrom(beat: number): void {
    for (const each of this.shown) if (each.beat >= beat) each.stands = false;
  }

  /** Nothing before this beat will be run again. */
  settle(beat: number): void {
    if (this.shown[0]?.beat < beat - SHIFT_BEATS)
      this.shown = this.shown.filter((each) => each.beat >= beat - SHIFT_BEATS);
  }

  /** Those that have not been shown, on the same beat or a little sooner or later. They now count as shown. */
  takeNew(happenings: readonly Happening[]): Happening[] {
    const fresh = happenings
      .filter((each) => !this.match(each, 0))
      .filter((each) => !this.match(each, SHIFT_BEATS));
    for (const { beat, key } of fresh) this.shown.push({ beat, key, stands: true });
    return fresh;
  }

  private match({ beat, key }: Happening, withinBeats: number): boolean {
    const twin = this.shown.find(
      (each) => !each.stands && each.key === key && Math.abs(each.beat - beat) <= withinBeats,
    );
    if (twin) Object.assign(twin, { beat, stands: true });
    return twin !== undefined;
  }
}
