import * as v from 'valibot';
import { expect, test } from 'vitest';
import { withEdits } from '../../../core/paths.ts';
import { sceneSchema } from '../model/scene.ts';
import { consequences } from './consequences.ts';
import { missionLabel, missionPiece } from './mission-pieces.ts';
import { STARTERS } from './starters.ts';

const KINDS = ['reach', 'hit', 'orbit', 'escape', 'survive', 'measure'];
const starter = (slug) => v.parse(sceneSchema, STARTERS.find((each) => each.slug === slug).json);
const asMission = (scene, kind) =>
  v.parse(sceneSchema, { ...scene, mission: missionPiece(scene, ['mission'], { kind }) });

test.each(['solar-system', 'satellite', 'arcade'])('every new part of a mission on %s is valid', (slug) => {
  for (const kind of KINDS) {
    const scene = asMission(starter(slug), kind);
    const piece = (list, given = {}) => [missionPiece(scene, ['mission', list], given)];
    const parts = {
      goals: piece('goals', { kind }),
      unlocked: piece('unlocked'),
      variations: piece('variations'),
    };
    expect(
      v.safeParse(sceneSchema, { ...scene, mission: { ...scene.mission, ...parts } }).issues,
    ).toBeUndefined();
  }
});

test('a first goal is for the lightest free body, and asks for an orbit that it is not in', () => {
  expect(missionLabel(asMission(starter('satellite'), 'orbit'), ['mission', 'goals', 0])).toMatch(
    /^Put Satellite in orbit around Earth\. One orbit must take from 5\.1\shours to 5\.8\shours/,
  );
});

test('a first goal has round numbers in the units that are shown', () => {
  expect(missionLabel(asMission(starter('solar-system'), 'orbit'), ['mission', 'goals', 0])).toMatch(
    /from 510\sdays to 580\sdays/,
  );
});

test('a mission follows a body that is renamed', () => {
  const scene = asMission(starter('satellite'), 'escape');
  const edit = { path: ['bodies', 1, 'name'], value: 'Probe' };
  const { mission } = v.parse(sceneSchema, withEdits(scene, [...consequences(scene, edit), edit]));
  expect([mission.goals[0].body, mission.unlocked[0].body]).toEqual(['Probe', 'Probe']);
});
