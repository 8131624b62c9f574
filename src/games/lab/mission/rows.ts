import { formatMeasure } from '../../../core/measures.ts';
import { shownText, t } from '../../../core/words.ts';
import { unitsOf } from '../model/units.ts';
import { bareText, type MissionScene } from './attempt.ts';
import type { Mark } from './mark.ts';
import { MEASURE_OF } from './measuring.ts';
import { answerWords, quantityWords, verdictWords } from './wording.ts';

/** Two students may well both write "it goes faster". */
const TELLING_ANSWER_LETTERS = 30;
const MOST_NAMED = 3;

/** Something that a teacher should look at. None of it changes a verdict. */
export interface Flag {
  kind: 'other-mission' | 'other-seed' | 'false-claim' | 'same-work' | 'same-words' | 'same-name';
  words: string;
}

/** One line of a class's table. */
export interface Row extends Mark {
  /** Why it has not passed. */
  reasons: string[];
  /** One for each of `questionsOf`. */
  answers: string[];
  flags: Flag[];
}

/** All that a mission asks in words or numbers: its measurements, then its steps' questions. */
export function questionsOf({ mission }: MissionScene): string[] {
  return [
    ...mission.goals.flatMap((goal) => (goal.kind === 'measure' ? quantityWords(goal) : [])),
    ...mission.steps.flatMap(({ kind, text }) => (kind === 'read' ? [] : shownText(text))),
  ];
}

function answersOf(scene: MissionScene, { attempt }: Mark): string[] {
  const measured = scene.mission.goals.flatMap((goal, index) => {
    if (goal.kind !== 'measure') return [];
    const value = attempt.measurements[index];
    return typeof value === 'number'
      ? formatMeasure(unitsOf(scene), MEASURE_OF[goal.quantity], value, 4)
      : '';
  });
  const written = scene.mission.steps.flatMap((step, index) =>
    step.kind === 'read' ? [] : answerWords(step, attempt.answers[index] ?? ''),
  );
  return [...measured, ...written];
}

/** What would give a copy away, as keys that two marks may share. */
function tracesOf({ mission }: MissionScene, { attempt, student }: Mark): Map<string, Flag['kind']> {
  const traces = new Map<string, Flag['kind']>([[`name ${bareText(student) || student}`, 'same-name']]);
  const { changes, measurements, answers } = attempt;
  // Many will type 25 m/s at 45° into the start. Few will pause at the very same tick as well.
  if (changes.some(({ time }) => time > 0))
    traces.set(
      `work ${JSON.stringify([changes.map((change) => Object.entries(change).sort()), measurements])}`,
      'same-work',
    );
  for (const [index, answer] of answers.entries()) {
    const isOwnWords =
      mission.steps[index]?.choices.length === 0 && bareText(answer).length >= TELLING_ANSWER_LETTERS;
    if (isOwnWords) traces.set(`words ${index} ${bareText(answer)}`, 'same-words');
  }
  return traces;
}

function namesOf(marks: readonly Mark[]): string {
  const names = [...new Set(marks.map(({ student }) => student))];
  return [...names.slice(0, MOST_NAMED), ...(names.length > MOST_NAMED ? ['…'] : [])].join(', ');
}

function ownFlags(scene: MissionScene, mark: Mark, marks: readonly Mark[]): Flag[] {
  const { claims, attempt, verdict, isSameMission } = mark;
  const flags: Flag[] = [];
  if (!isSameMission) {
    const words =
      claims.missionName === scene.name
        ? t('Made in a changed copy of this mission.')
        : t('Made in another mission, “{mission}”.', { mission: shownText(claims.missionName) });
    flags.push({ kind: 'other-mission', words });
  }
  if (claims.seed !== attempt.seed) {
    const owners = marks.filter((other) => other.attempt.seed === claims.seed);
    const words =
      owners.length > 0
        ? t('Made by {students}, and renamed.', { students: namesOf(owners) })
        : t('Made under another name, or for another class.');
    flags.push({ kind: 'other-seed', words });
  }
  if (claims.passed && verdict.outcome === 'failed')
    flags.push({ kind: 'false-claim', words: t('Says that it passed, but it does not.') });
  return flags;
}

/** A class's table: each mark in words, with whatever it suspiciously shares with the others. */
export function rowsOf(scene: MissionScene, marks: readonly Mark[]): Row[] {
  const traces = marks.map((mark) => tracesOf(scene, mark));
  const sharers = new Map<string, Mark[]>();
  for (const [index, mark] of marks.entries())
    for (const trace of traces[index].keys()) sharers.set(trace, [...(sharers.get(trace) ?? []), mark]);
  return marks.map((mark, index) => {
    const sharing = (kind: Flag['kind']): Mark[] =>
      [...traces[index]].flatMap(([trace, itsKind]) =>
        itsKind === kind ? (sharers.get(trace) as Mark[]) : [],
      );
    // A renamed hand-in has a flag of its own, and casts no doubt on the student that it was taken from.
    const others = (kind: Flag['kind']): Mark[] =>
      sharing(kind).filter(
        ({ attempt, claims }) => attempt.seed !== mark.attempt.seed && claims.seed !== mark.claims.seed,
      );
    const flags = ownFlags(scene, mark, marks);
    const [work, words, name] = [others('same-work'), others('same-words'), sharing('same-name')];
    if (work.length > 0)
      flags.push({
        kind: 'same-work',
        words: t('Exactly the same burns as {students}.', { students: namesOf(work) }),
      });
    if (words.length > 0)
      flags.push({
        kind: 'same-words',
        words: t('The same written answer as {students}.', { students: namesOf(words) }),
      });
    if (name.length > 1)
      flags.push({
        kind: 'same-name',
        words: t('One of {count} hand-ins with this name.', { count: name.length }),
      });
    return {
      ...mark,
      reasons: verdictWords(scene, mark.verdict),
      answers: answersOf(scene, mark),
      flags,
    };
  });
}
