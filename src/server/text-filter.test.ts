import { expect, it } from 'vitest';
import { writtenLevel } from '../core/catalog.ts';
import { catalog } from '../games/models.ts';
import { checkPublicText, textsIn } from './text-filter.ts';

function isRefused(text) {
  try {
    checkPublicText(text);
    return false;
  } catch (error) {
    return error.code === 'filtered-text';
  }
}

it('passes the words of every shipped level, and of physics', () => {
  const physics = [
    'Mass of Uranus',
    'Cockpit',
    'Analysis of class 8B',
    'Retardation',
    'Assist',
    'Titan',
    'Cumulative Δv',
    '#a55a55',
  ];
  const numbers = [
    '149 597 870 700 m',
    '0.000000000066743',
    '6.67e-11',
    '1 000 000 000',
    'Level 1-2-3',
    'Easy.To win, go left',
    'Due 04-01-2027',
  ];
  expect([...textsIn(catalog.map(writtenLevel)), ...physics, ...numbers].filter(isRefused)).toEqual([]);
});

it('refuses rude words in disguise, and ways to get in touch', () => {
  const rude = ['FUCK', 'fuuuck off', 'sh1t', 'ｓｈｉｔ', 'sh\u200bit', 'b1tch', 'bullshit', 'BigDick'];
  const contacts = [
    'https://a.example',
    'me@example.org',
    'discord.gg/abc',
    'follow @someone',
    '+44 7700 900123',
    '07700900123',
    '202-555-0143',
  ];
  expect([...rude, ...contacts].filter((text) => !isRefused(text))).toEqual([]);
});
