import { describe, expect, it } from 'vitest';
import { sceneOf } from '../../../../../test/lab-scenes.ts';
import { attemptAt, missionOf } from '../../../../../test/mission-solutions.ts';
import { formatMeasure } from '../../../../core/measures.ts';
import { judgeAttempt, newAttempt, unitsOf, verdictWords } from '../../../missions.ts';
import { JUDGING_WORK } from '../../mission/verdict.ts';
import { notationAt } from '../../view/field-units.ts';
import { missionWorlds } from './index.ts';

const SEEDS = Number(process.env.MISSION_SEEDS ?? 2);
const slugs = missionWorlds.flatMap(({ levels }) => levels.map(({ slug }) => slug));
const plain = (text) => text.replaceAll('\u00a0', ' ');

/** By what factor one number of the solution is wrong, and what the student is then told. */
const NEAR_MISSES = {
  cannon: [0.95, /Ball was \d(\.\d)? m short of Target\./],
  'falling-coconut': [1.12, /^Ball passed [\d.]+ m above Coconut\.$/],
  'first-orbit': [1.03, /too stretched: its eccentricity is 0\.06\d+, and may be 0\.05 at most/],
  'tame-the-planet': [1.06, /too stretched: its eccentricity is 0\.05\d+, and may be 0\.04 at most/],
  'time-a-comet': [1.04, /^[\d.]+ years is more than 3% too high\.$/],
  'round-it-off': [0.92, /too stretched: its eccentricity is 0\.04\d+,/],
  'leave-the-earth': [0.93, /^Probe is \d\d m\/s too slow to escape from Earth\.$/],
  geostationary: [0.96, /^One orbit takes 22\.\d hours\. That is \d\d min too short\.$/],
  'catch-the-station': [0.6, /passed it at 5\d\.?\d? m\/s\. That is [\d.]+ m\/s too fast\.$/],
  'moon-orbit': [0.81, /^The orbit rises to 3\d{4} km from the centre of Moon\. That is \d+ km too high\.$/],
  'weigh-jupiter': [1.025, /kg is more than 5% too high\.$/],
  mars: [0.8, /^At its nearest, Probe was \d\d million km behind Mars\.$/],
  'nudge-the-asteroid': [0.2, /^Asteroid came within \d{5} km of Earth\. That is \d+ km too near\.$/],
  slingshot: [1.25, /^Probe is [\d.]+ k?m\/s too slow to escape from Sun\.$/],
  'two-suns': [0.7, /^Planet (strayed more than 600 million km from Star A|hit Star)/],
};

describe.each(slugs)('%s', (slug) => {
  const scene = missionOf(slug);

  it('is passed by its theory, typed to three digits, with any numbers', { timeout: 0 }, () => {
    for (let seed = 1; seed <= (scene.mission.variations.length > 0 ? SEEDS : 1); seed++) {
      const verdict = judgeAttempt(scene, attemptAt(slug, seed), JUDGING_WORK / 10);
      expect([seed, verdict.outcome, verdictWords(scene, verdict)]).toEqual([seed, 'passed', []]);
    }
  });

  it('fails a near miss, and says by how much', () => {
    const [slip, words] = NEAR_MISSES[slug];
    const verdict = judgeAttempt(scene, attemptAt(slug, 1, slip), JUDGING_WORK / 10);
    expect(verdict).toMatchObject({ outcome: 'failed', breaches: [] });
    expect(plain(verdictWords(scene, verdict).join(' '))).toMatch(words);
  });

  it('has goals and limits that the editor shows as round numbers', () => {
    const { goals, limits } = scene.mission;
    const parts = [[['limits'], limits], ...goals.map((goal, i) => [['goals', i], goal])];
    for (const [place, part] of parts)
      for (const [field, value] of Object.entries(part)) {
        const shown = Number(notationAt(scene, ['mission', ...place, field])?.write(value) ?? 0);
        expect([field, shown]).toEqual([field, Number(shown.toPrecision(6))]);
      }
  });

  it('does not ask for Play before the prediction, which holds the clock', () => {
    const { steps } = scene.mission;
    const held = steps.slice(0, steps.findLastIndex(({ kind }) => kind === 'predict') + 1);
    expect(held.filter(({ text }) => text.includes('Play'))).toEqual([]);
  });

  it('is a whole lesson, which doing nothing does not pass', () => {
    expect(scene.mission.steps.map(({ kind }) => kind)).toEqual(
      expect.arrayContaining(['predict', 'read', 'write']),
    );
    expect(scene.mission.teacherNote.length).toBeGreaterThan(300);
    expect(judgeAttempt(scene, newAttempt(1), JUDGING_WORK / 10).outcome).toBe('failed');
  });
});

describe("the teachers' notes", () => {
  /** The solution of the mission as it is written, before any variation. */
  function nominal(slug) {
    const scene = missionOf(slug);
    const unvaried = { ...scene, mission: { ...scene.mission, variations: [] } };
    const attempt = attemptAt(slug, 1, 1, unvaried);
    const say = (measure, value) => plain(formatMeasure(unitsOf(scene), measure, Math.abs(value)));
    return {
      ...attempt,
      say,
      note: scene.mission.teacherNote,
      outcome: judgeAttempt(unvaried, attempt).outcome,
    };
  }

  it.each(['cannon', 'first-orbit', 'round-it-off', 'geostationary', 'catch-the-station', 'mars'])(
    '%s: the burns that it states are those that pass',
    (slug) => {
      const { changes, say, note, outcome } = nominal(slug);
      expect(outcome).toBe('passed');
      for (const { vx, vy, forward } of changes)
        expect(note).toContain(say('speed', Math.hypot(vx, vy, forward)).split(' ')[0]);
    },
  );

  it('Io goes round in 1.77 days', () => {
    const run = sceneOf(missionOf('weigh-jupiter')).runTo(1.77 * 86_400);
    expect(Math.abs(run.motion('Io', 'Jupiter').y) / 421.8e6).toBeLessThan(0.02);
  });

  it('a sideways nudge, however early, does not save the Earth', () => {
    const attempt = attemptAt('nudge-the-asteroid', 1);
    const changes = attempt.changes.map((change) => ({ ...change, forward: 0, outward: change.forward }));
    expect(judgeAttempt(missionOf('nudge-the-asteroid'), { ...attempt, changes }).outcome).toBe('failed');
  });
});
