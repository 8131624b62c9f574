import { restate, route, takeSteps } from '../route.ts';

interface Marks {
  workspace?: number;
  playing?: boolean;
}

const marks = (): Marks => history.state ?? {};

/** Gives playing its own step in the browser's history, so that Back returns to editing. */
export class PlayStep {
  /** The same again when Back, Forward or a reload returns to this workspace. */
  readonly workspace = marks().workspace ?? Date.now() + Math.random();
  private wanted = false;
  private isGoingBack = false;

  /** `onStep` hears of Back and Forward between the two steps. Returns a function that stops this. */
  follow(onStep: (playing: boolean) => void): () => void {
    restate(location.href, { ...marks(), workspace: this.workspace });
    const visit = route.peek();
    return takeSteps(() => {
      if (route.peek() !== visit || marks().workspace !== this.workspace) return false;
      const wasOurs = this.isGoingBack;
      this.isGoingBack = false;
      if (wasOurs) this.show(this.wanted);
      else onStep(marks().playing === true);
      return true;
    });
  }

  show(playing: boolean): void {
    this.wanted = playing;
    // Going back takes a moment, and a step added meanwhile would be the one that is taken back.
    if (this.isGoingBack || playing === (marks().playing === true)) return;
    this.isGoingBack = !playing;
    if (playing) history.pushState({ ...marks(), playing }, '');
    else history.back();
  }
}
