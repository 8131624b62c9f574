import { expect, test } from 'vitest';
import { loadLevel } from '../../core/catalog.ts';
import { findEntry } from '../../games/models.ts';
import { Run } from '../../timeline/run.ts';
import { History } from './history.ts';
import { Reporter } from './reporter.ts';

test('a history that a worker supplies through jumps equals one that saw every tick', () => {
  const entry = findEntry('lab/planets');
  const { model } = entry;
  const level = loadLevel(entry);
  const run = new Run(model.game, level);
  const seen = new History(model, run, 3, Infinity);
  seen.record();
  while (run.tick < 200) {
    run.advance({});
    seen.record();
  }

  const supplied = new History(model, new Run(model.game, level), 3, Infinity);
  const reporter = new Reporter(model, level);
  let report = reporter.report();
  for (const tick of [0, 100, 7, 200]) {
    do {
      report = reporter.moveTo(tick, supplied.sampling);
      for (const sample of report.samples) supplied.keep(sample);
    } while (report.tick !== tick);
  }
  const present = {
    ...model.game.bodies(run.state),
    time: 200 * model.game.secondsPerTick(level),
    centre: undefined,
  };
  const past = [...supplied.before(present)];
  expect(past).toHaveLength(68);
  expect(past).toEqual([...seen.before(present)]);
  expect(report.state).toEqual(run.state);
});
