import { expect, it } from 'vitest';
import { writtenLevel } from '../../core/catalog.ts';
import { catalog } from '../../games/models.ts';
import { checkPublicText, textsIn } from './index.ts';

function faultIn(text) {
  try {
    checkPublicText(text);
    return undefined;
  } catch (error) {
    return error.detail.filtered;
  }
}

const isRefused = (text) => faultIn(text) !== undefined;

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
  const rude = [
    'FUCK',
    'fuuuck off',
    'sh1t',
    'ｓｈｉｔ',
    'sh\u200bit',
    'b1tch',
    'bullshit',
    'BigDick',
    'asses',
    'asshole',
    'retarded',
    'faggot',
    'cumming',
  ];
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

it('passes ordinary Portuguese and Spanish', () => {
  const ordinary = `Buraco negro; Agujero negro; Análise do cúmulo; Análisis del cono; Semente 7; Movimento uniformemente retardado
    Movimiento retardado; Retardo de 2 s; Ângulo teta; Massa do Cu; La perra Laika; Concha Pinto Fagundes; Cálculo no computador
    Disputa; Vehículo; Assopre a fagulha; Cumpla el objetivo; Feliz cumpleaños; Sexta-feira; Título; Pollo; Gánalo; (um tiro); Maricá; Tercer año
    Fácil.Com dois tiros; Fácil.Es un giro; Para amig@s; 696 340 000 m; 0,000000000066743; 149.597.870.700 m; Aula de 04/01/2027`;
  expect(ordinary.split(/[;\n] +/).filter(isRefused)).toEqual([]);
});

it('refuses their abuse and their telephone numbers', () => {
  const refused = `Filho da puta; PUUUTA; p0rra; porrrra; Caralho; vai tomar no cu; Foda-se; seu otário; Viado; cuzão; fdp; Seu retardado
    m1erda; Coño; Cabrón; pendejos; gilipollas; hijueputa; la concha de tu madre; Maricón; jódete; MeuCaralho; imbécil; me\u0301rda
    (11) 91234-5678; 91234-5678; 55 1234 5678; 612 34 56 78; wa.me/5511; meusite.com.br; miweb.es; Example.Com`;
  expect(refused.split(/[;\n] +/).filter((text) => !isRefused(text))).toEqual([]);
});

it('says which words it refused, wherever they stand', () => {
  const texts = ['bullsh1t', 'Concha de tu MADRE', 'cabrón', 'example.com', '(11) 91234-5678'];
  expect(texts.map((text) => faultIn(`${'Órbita baixa. '.repeat(9)}Oi, ${text}!`))).toEqual(
    texts.map((words, index) => ({ kind: index < 3 ? 'rude' : 'contact', words })),
  );
});
