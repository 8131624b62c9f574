import type { World } from '../../../../core/model.ts';
import { t } from '../../../../core/words.ts';
import type { Scene } from '../../model/scene.ts';
import cannon from './cannon.json';
import catchTheStation from './catch-the-station.json';
import fallingCoconut from './falling-coconut.json';
import firstOrbit from './first-orbit.json';
import geostationary from './geostationary.json';
import leaveTheEarth from './leave-the-earth.json';
import mars from './mars.json';
import moonOrbit from './moon-orbit.json';
import nudgeTheAsteroid from './nudge-the-asteroid.json';
import roundItOff from './round-it-off.json';
import slingshot from './slingshot.json';
import tameThePlanet from './tame-the-planet.json';
import timeAComet from './time-a-comet.json';
import twoSuns from './two-suns.json';
import weighJupiter from './weigh-jupiter.json';

export const missionWorlds: World<Scene>[] = [
  {
    name: t('First missions'),
    kind: 'mission',
    idea: t('Aim, fire and find an orbit. Each gives a verdict, and can be handed in.'),
    levels: [
      { slug: 'cannon', source: cannon },
      { slug: 'falling-coconut', source: fallingCoconut },
      { slug: 'first-orbit', source: firstOrbit },
      { slug: 'tame-the-planet', source: tameThePlanet },
      { slug: 'time-a-comet', source: timeAComet },
    ],
  },
  {
    name: t('Missions near the Earth'),
    kind: 'mission',
    idea: t('Change an orbit with a few well-timed burns.'),
    levels: [
      { slug: 'round-it-off', source: roundItOff },
      { slug: 'leave-the-earth', source: leaveTheEarth },
      { slug: 'geostationary', source: geostationary },
      { slug: 'catch-the-station', source: catchTheStation },
      { slug: 'moon-orbit', source: moonOrbit },
    ],
  },
  {
    name: t('Missions to the planets'),
    kind: 'mission',
    idea: t('Weigh a giant, reach Mars and leave the Sun behind.'),
    levels: [
      { slug: 'weigh-jupiter', source: weighJupiter },
      { slug: 'mars', source: mars },
      { slug: 'nudge-the-asteroid', source: nudgeTheAsteroid },
      { slug: 'slingshot', source: slingshot },
      { slug: 'two-suns', source: twoSuns },
    ],
  },
];
