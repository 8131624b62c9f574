import { FORMAT } from '../../../core/level.ts';
import { storedText, t } from '../../../core/words.ts';
import { UNITS } from '../model/units.ts';

const header = { format: FORMAT, game: 'lab', name: storedText('My scene') };
const overlays = ['trails', 'labels', 'velocity', 'grid'];

/** A first scene in each system of units, with something in it that moves. */
export const STARTERS = [
  {
    slug: 'solar-system',
    label: t('A solar system'),
    units: t('AU, years, solar masses'),
    json: {
      ...header,
      units: 'astronomical',
      gravity: UNITS.astronomical.gravity,
      step: 0.002,
      bodies: [
        { name: storedText('Sun'), mass: 1, x: 0, y: 0, radius: 0.08 },
        { name: storedText('Planet'), mass: 3e-6, x: 1, y: 0, vy: -6.283, radius: 0.03 },
      ],
      view: { span: 5, overlays, selected: 'Planet', speed: 0.25 },
    },
  },
  {
    slug: 'satellite',
    label: t('Earth and a satellite'),
    units: t('SI units'),
    json: {
      ...header,
      units: 'si',
      gravity: UNITS.si.gravity,
      coulomb: UNITS.si.coulomb,
      step: 10,
      contact: 'merge',
      bodies: [
        { name: storedText('Earth'), mass: 5.972e24, x: 0, y: 0, radius: 6.371e6, colour: '#6ec1ff' },
        { name: storedText('Satellite'), mass: 1000, x: 1.2e7, y: 0, vy: -5763, colour: '#ffd166' },
      ],
      view: { span: 5e7, overlays, selected: 'Satellite', speed: 2400 },
    },
  },
  {
    slug: 'room',
    label: t('A ball in a room'),
    units: t('SI units'),
    json: {
      ...header,
      units: 'si',
      gravity: 0,
      coulomb: UNITS.si.coulomb,
      uniformGravityY: 9.81,
      step: 0.005,
      contact: 'bounce',
      walls: { left: -5, top: -6, right: 5, bottom: 0, restitution: 0.9 },
      bodies: [{ name: storedText('Ball'), mass: 1, x: -4, y: -1, vx: 3, vy: -8, radius: 0.2 }],
      view: { y: -3, span: 7, width: 11, overlays, selected: 'Ball', speed: 1 },
    },
  },
  {
    slug: 'arcade',
    label: t("Space Junk's sun"),
    units: t('Game units'),
    json: {
      ...header,
      gravity: UNITS.game.gravity,
      coulomb: UNITS.game.coulomb,
      step: 0.01,
      bodies: [
        { name: storedText('Sun'), mass: 5, x: 0, y: 0, radius: 20 },
        { name: storedText('Planet'), mass: 0.05, x: 200, y: 0, vy: -159, radius: 10 },
      ],
      view: { span: 900, overlays, selected: 'Planet', speed: 1 },
    },
  },
];
