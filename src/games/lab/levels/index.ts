import type { World } from '../../../core/model.ts';
import { t } from '../../../core/words.ts';
import type { Scene } from '../model/scene.ts';
import asteroidBelt from './asteroid-belt.json';
import binaryStar from './binary-star.json';
import circularSpeed from './circular-speed.json';
import elasticCollisions from './elastic-collisions.json';
import escapeSpeed from './escape-speed.json';
import eulersSpiral from './eulers-spiral.json';
import figureEight from './figure-eight.json';
import freeFall from './free-fall.json';
import galaxyCollision from './galaxy-collision.json';
import gravityAssist from './gravity-assist.json';
import hohmannTransfer from './hohmann-transfer.json';
import horseshoeOrbit from './horseshoe-orbit.json';
import inelasticCollisions from './inelastic-collisions.json';
import jupiterAndSaturn from './jupiter-and-saturn.json';
import keplerAreas from './kepler-areas.json';
import keplerEllipses from './kepler-ellipses.json';
import keplerPeriods from './kepler-periods.json';
import { missionWorlds } from './missions/index.ts';
import newtonsCradle from './newtons-cradle.json';
import planetFormation from './planet-formation.json';
import planets from './planets.json';
import projectiles from './projectiles.json';
import pythagorean from './pythagorean.json';
import rutherfordScattering from './rutherford-scattering.json';
import sunEarthMoon from './sun-earth-moon.json';
import trojans from './trojans.json';

export const presetWorlds: World<Scene>[] = [
  {
    name: t('Falling and colliding'),
    kind: 'preset',
    idea: t('Everyday motion, in metres, seconds and kilograms.'),
    levels: [
      { slug: 'free-fall', source: freeFall },
      { slug: 'projectiles', source: projectiles },
      { slug: 'elastic-collisions', source: elasticCollisions },
      { slug: 'inelastic-collisions', source: inelasticCollisions },
      { slug: 'newtons-cradle', source: newtonsCradle },
    ],
  },
  {
    name: t('Orbits'),
    kind: 'preset',
    idea: t("From Newton's cannon to Kepler's three laws."),
    levels: [
      { slug: 'circular-speed', source: circularSpeed },
      { slug: 'escape-speed', source: escapeSpeed },
      { slug: 'kepler-ellipses', source: keplerEllipses },
      { slug: 'kepler-areas', source: keplerAreas },
      { slug: 'kepler-periods', source: keplerPeriods },
      { slug: 'binary-star', source: binaryStar },
      { slug: 'eulers-spiral', source: eulersSpiral },
    ],
  },
  {
    name: t('The solar system'),
    kind: 'preset',
    idea: t('Real masses and distances, and how spacecraft get about.'),
    levels: [
      { slug: 'sun-earth-moon', source: sunEarthMoon },
      { slug: 'planets', source: planets },
      { slug: 'hohmann-transfer', source: hohmannTransfer },
      { slug: 'gravity-assist', source: gravityAssist },
      { slug: 'trojans', source: trojans },
      { slug: 'horseshoe-orbit', source: horseshoeOrbit },
      { slug: 'jupiter-and-saturn', source: jupiterAndSaturn },
    ],
  },
  {
    name: t('Three bodies and more'),
    kind: 'preset',
    idea: t('Where formulas run out, from three stars to two galaxies.'),
    levels: [
      { slug: 'figure-eight', source: figureEight },
      { slug: 'pythagorean', source: pythagorean },
      { slug: 'rutherford-scattering', source: rutherfordScattering },
      { slug: 'asteroid-belt', source: asteroidBelt },
      { slug: 'planet-formation', source: planetFormation },
      { slug: 'galaxy-collision', source: galaxyCollision },
    ],
  },
];

export const worlds = [...presetWorlds, ...missionWorlds];
