import { expect, it } from 'vitest';
import { UNAIDED } from '../../core/provenance.ts';
import { messageFor } from './message.ts';

const level = { name: 'Panic' };
const replay = (outcome, score, rest = {}) => ({
  kind: 'replay',
  recording: { ...UNAIDED, level, result: { outcome, score }, ...rest },
});

it.each([
  [replay('won', 2500), true, 'I won Panic with 2,500 points on Orbicade.'],
  [replay('lost', 1), false, 'Someone scored 1 point in Panic on Orbicade.'],
  [replay('unfinished', 0), true, 'I had a go at Panic on Orbicade.'],
  [replay('won', 0, { maker: { kind: 'player', name: 'Ada' } }), false, 'Ada won Panic on Orbicade.'],
  [replay('won', 0, { maker: { kind: 'bot' } }), true, 'A bot won Panic on Orbicade.'],
  [
    replay('lost', 9, { assisted: true, slowestSpeed: 0.7 }),
    true,
    'I scored 9 points in Panic on Orbicade (assisted, 70% speed).',
  ],
])('says who did what, and with what help: %#', (document, isMine, line) => {
  expect(messageFor(document, isMine)).toBe(`${line} Can you do better?`);
});

it('calls a level winnable only with its proof', () => {
  expect(messageFor({ kind: 'level', level }, false)).toBe('Try “Panic” on Orbicade.');
  expect(messageFor({ kind: 'level', level, proof: {} }, false)).toContain('can be won');
});
