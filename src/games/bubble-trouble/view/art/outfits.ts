import { lookIn } from '../../../../render/looks.ts';
import { GOLD, INK } from './palette.ts';
import { PIP_LOOKS, type PipLook } from './pip.ts';

const { pip } = PIP_LOOKS;

/** The looks that stars earn. */
export const OUTFITS = {
  pip,
  diver: {
    helmet: [{ path: 'M0-27a11.5 10.5 0 1 0 .01 0zM-15-20h4v7h-4zM15-20h-4v7h4z', colour: '#8a4b16' }],
    visor: 'M0-25a9.8 8.5 0 1 0 .01 0z',
    colours: { shell: '#f2b45a', trim: '#38f0c8', wheel: '#6b3d14', visor: '#06384a', eyes: '#d6fff4' },
  },
  miner: {
    helmet: [
      { path: 'M-14-22.5a15 15 0 0 1 28 0l1 1.5h-30z', colour: '#ffc21f' },
      { path: 'M-7-29a3 3 0 1 0 .01 0z', colour: '#ffffff' },
    ],
    visor: 'M-12-21H12v6q0 5-5 5H-7q-5 0-5-5z',
    colours: { shell: '#c9d2e8', trim: '#ff8a3d', wheel: '#4a3a2a', visor: INK, eyes: '#ffe9a8' },
  },
  panda: {
    helmet: [
      {
        path: 'M-14.4-21a15 15 0 0 1 8-9.5q1 7-8 9.5zM14.4-21a15 15 0 0 0-8-9.5q-1 7 8 9.5z',
        colour: '#23203f',
      },
      { path: 'M-2.4-11.5h4.8L0-8.5z', colour: '#23203f' },
    ],
    visor: 'M-6.2-23a5.8 6.4 0 1 0 .01 0zM6.2-23a5.8 6.4 0 1 0 .01 0z',
    colours: { shell: '#ffffff', trim: '#7be05a', wheel: '#23203f', visor: '#23203f', eyes: '#ffffff' },
  },
  ninja: {
    helmet: [{ path: 'M-11.6-26.5H11.6l2.6 4.5h-28.4zM-14-23l4 1-2 13-3-3z', colour: 'trim' }],
    visor: 'M-11-21.5H11Q13-12 7-11.5H-7Q-13-12-11-21.5z',
    colours: { shell: '#6a70b8', trim: '#ff4d62', wheel: '#1a1c3c', visor: '#ffe2c4', eyes: INK },
  },
  knight: {
    helmet: [
      { path: 'M-1.6-31h3.2v9h-3.2z', colour: 'trim' },
      { path: 'M-9-10.5h2v4h-2zM9-10.5h-2v4h2zM-5-10.5h1.6v5H-5zM5-10.5H3.4v5H5z', colour: '#39447f' },
    ],
    visor: 'M-13-23L0-21L13-23V-14L2-12V-6H-2V-12L-13-14z',
    colours: { shell: '#cfdcf2', trim: '#4da8ff', wheel: '#2a3566', visor: INK, eyes: '#ffffff' },
  },
  royal: {
    helmet: [
      { path: 'M-14-22.5a15 15 0 0 1 28 0z', colour: '#c2185b' },
      { path: 'M-14.5-21L-12-26L-8.5-24L-6.5-30L-3-25H3L6.5-30L8.5-24L12-26L14.5-21z', colour: '#fff3c4' },
    ],
    visor: 'M-6-22H6a6 6 0 0 1 0 12H-6a6 6 0 0 1 0-12z',
    colours: { shell: GOLD, trim: '#b06bff', wheel: '#8a5a14', visor: '#2c1252', eyes: '#fff3c4' },
  },
} satisfies Record<string, PipLook>;

/** The first player's look. In company the trim stays as it was, since it tells the players apart. */
export function outfitOf(id: string | undefined, players = 1): PipLook {
  const look = lookIn<PipLook>(OUTFITS, id);
  return players > 1 ? { ...look, colours: { ...look.colours, trim: pip.colours.trim } } : look;
}
