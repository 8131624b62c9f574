import { beginAt, beginWith } from '../src/app/play/address.ts';
import { Visit } from '../src/app/play/visit.ts';
import { readDocument } from '../src/documents/files.ts';
import { models } from '../src/games/models.ts';
import { Saves } from '../src/platform/storage/saves.ts';
import { Run } from '../src/timeline/run.ts';

/** Enough of localStorage for the saves, whose keys are its own properties. */
export function fakeLocalStorage() {
  return Object.create({
    getItem(name) {
      return this[name];
    },
    setItem(name, text) {
      this[name] = text;
    },
    removeItem(name) {
      delete this[name];
    },
  });
}

const HOME = '#/';

/** A browser tab without a screen: its history, its own connection to the saves, and the visit on show. */
export class Tab {
  history = [{ address: HOME }];
  told = [];
  visit;
  saves;
  profile;

  constructor(profile) {
    this.profile = profile;
    this.saves = new Saves(profile);
  }

  get entry() {
    return this.history.at(-1);
  }

  go(address) {
    this.history.push({ address });
    return this.show();
  }

  play(path) {
    return this.go(`#/play/${path}`);
  }

  back() {
    if (this.history.length > 1) this.history.pop();
    return this.show();
  }

  /** As in a browser, what the page had not stored by the time it closed never reaches the database. */
  async reload() {
    const { saves, visit } = this;
    visit?.save();
    saves.noteLastChanges();
    saves.database.transact = () => new Promise(() => {});
    saves.otherTabs.close();
    this.visit = undefined;
    this.saves = new Saves(this.profile);
    return this.show();
  }

  async settled() {
    await this.visit?.settled();
    await Promise.all(this.saves.tables.map((table) => table.settled()));
  }

  async show() {
    const { entry, saves } = this;
    this.visit?.close();
    this.visit = undefined;
    await saves.ready;
    if (entry.address === HOME) return undefined;
    const host = {
      saves,
      async loadRun(game, recording) {
        const run = Run.from(game, recording);
        run.seek(run.length);
        return run;
      },
      tell: (text) => this.told.push(text),
      remember: (key, path) => Object.assign(entry, { key }, path && { address: `#/play/${path}` }),
    };
    const remembered = entry.key;
    const [id, query] = entry.address.replace('#/play/', '').split('?');
    const document = entry.address.startsWith('#/open/') && readDocument(entry.address, models);
    const { model, beginning } = document
      ? { model: document.model, beginning: await beginWith(host, document, remembered) }
      : await beginAt(host, id, new URLSearchParams(query), remembered);
    this.visit = beginning && new Visit(host, model, beginning, remembered !== undefined);
    await this.settled();
    return this.visit;
  }
}

/** Plays up to `ticks` ticks, going on through any briefing between stages. */
export function playOn(visit, ticks, player = () => ({}), speed = 1) {
  visit.proceed();
  const run = visit.run.value;
  for (let i = 0; i < ticks && visit.phase.value === 'playing'; i++) {
    visit.play(speed, () => run.advance(player(run.state)));
    if (visit.phase.value === 'briefing') visit.proceed();
  }
}
