import { signal } from '@preact/signals';
import type { Lesson } from '../../games/view-contract.ts';
import type { Device } from '../../platform/input/device.ts';
import type { Knowledge } from './known.ts';

/** A lesson that has been done stays this long, ticked, before the next. */
const PRAISE_SECONDS = 0.8;

export interface Teaching {
  lesson: Lesson;
  text: string;
  isDone: boolean;
}

type Moment = Parameters<Lesson['isUsed']>[0];

function textOf({ text }: Lesson, device: Device): string | undefined {
  return text[device] ?? text.any;
}

/** Chooses the one lesson to show, and notes those that the player has done. */
export class Coach {
  readonly teaching = signal<Teaching | undefined>();
  private readonly lessons: readonly Lesson[];
  private readonly knowledge: Knowledge;
  private device?: Device;
  /** Still to be done on `device`. */
  private left: Lesson[] = [];
  private praiseSeconds = 0;

  constructor(lessons: readonly Lesson[], knowledge: Knowledge) {
    this.lessons = lessons;
    this.knowledge = knowledge;
  }

  /** Call during play. `seconds` is the real time since the last call. */
  watch(moment: Moment, device: Device, seconds: number): void {
    if (device !== this.device) this.takeUp(device);
    const shown = this.teaching.peek();
    this.praiseSeconds -= seconds;
    for (const done of this.left.filter((lesson) => lesson.isUsed(moment))) {
      this.knowledge.add(`${device}/${done.id}`);
      this.left = this.left.filter((lesson) => lesson !== done);
      if (done !== shown?.lesson) continue;
      this.teaching.value = { ...shown, isDone: true };
      this.praiseSeconds = PRAISE_SECONDS;
    }
    if (this.praiseSeconds > 0) return;
    const lesson = this.left.find((each) => each.isDue(moment.level, moment.state));
    const text = lesson && textOf(lesson, device);
    if (lesson !== shown?.lesson || text !== shown?.text || shown?.isDone)
      this.teaching.value = lesson && text ? { lesson, text, isDone: false } : undefined;
  }

  private takeUp(device: Device): void {
    this.device = device;
    this.left = this.lessons.filter(
      (lesson) => textOf(lesson, device) && !this.knowledge.has(`${device}/${lesson.id}`),
    );
  }
}
