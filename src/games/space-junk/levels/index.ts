import type { World } from '../../../core/model.ts';
import { t } from '../../../core/words.ts';
import type { Level } from '../model/level.ts';
import backfire from './backfire.json' with { type: 'json' };
import catchUp from './catch-up.json' with { type: 'json' };
import chainReaction from './chain-reaction.json' with { type: 'json' };
import classicMode from './classic-mode.json' with { type: 'json' };
import coldShoulder from './cold-shoulder.json' with { type: 'json' };
import comet from './comet.json' with { type: 'json' };
import cometChaser from './comet-chaser.json' with { type: 'json' };
import crossTraffic from './cross-traffic.json' with { type: 'json' };
import crossfire from './crossfire.json' with { type: 'json' };
import firstBurn from './first-burn.json' with { type: 'json' };
import grandTour from './grand-tour.json' with { type: 'json' };
import heist from './heist.json' with { type: 'json' };
import highRoad from './high-road.json' with { type: 'json' };
import kessler from './kessler.json' with { type: 'json' };
import lastStand from './last-stand.json' with { type: 'json' };
import likeCharges from './like-charges.json' with { type: 'json' };
import magpie from './magpie.json' with { type: 'json' };
import milkRun from './milk-run.json' with { type: 'json' };
import moons from './moons.json' with { type: 'json' };
import needle from './needle.json' with { type: 'json' };
import outbreak from './outbreak.json' with { type: 'json' };
import parkingOrbit from './parking-orbit.json' with { type: 'json' };
import railGun from './rail-gun.json' with { type: 'json' };
import rendezvous from './rendezvous.json' with { type: 'json' };
import returnToSender from './return-to-sender.json' with { type: 'json' };
import sixBurns from './six-burns.json' with { type: 'json' };
import slingshot from './slingshot.json' with { type: 'json' };
import spawners from './spawners.json' with { type: 'json' };
import sunDive from './sun-dive.json' with { type: 'json' };
import sungrazer from './sungrazer.json' with { type: 'json' };
import theyDontLikeYou from './they-dont-like-you.json' with { type: 'json' };
import transferWindow from './transfer-window.json' with { type: 'json' };
import trojans from './trojans.json' with { type: 'json' };
import twoSuns from './two-suns.json' with { type: 'json' };
import warOfTheWorlds from './war-of-the-worlds.json' with { type: 'json' };

export const worlds: readonly World<Level>[] = [
  {
    name: t('Flight School'),
    kind: 'campaign',
    idea: t('A gentle sun, and everything that one engine can do.'),
    withoutOptions: true,
    levels: [
      { slug: 'first-burn', source: firstBurn },
      { slug: 'high-road', source: highRoad },
      { slug: 'backfire', source: backfire },
      { slug: 'catch-up', source: catchUp },
    ],
  },
  {
    name: t('Wanderers'),
    kind: 'campaign',
    idea: t('Moons, second suns, comets and belts: you are not alone out here.'),
    levels: [
      { slug: 'two-suns', source: twoSuns },
      { slug: 'cross-traffic', source: crossTraffic },
      { slug: 'comet', source: comet },
      { slug: 'trojans', source: trojans },
      { slug: 'moons', source: moons },
    ],
  },
  {
    name: t('Short Supply'),
    kind: 'campaign',
    idea: t('Small tanks and unwilling cargo: make speed count.'),
    levels: [
      { slug: 'like-charges', source: likeCharges },
      { slug: 'cold-shoulder', source: coldShoulder },
      { slug: 'sun-dive', source: sunDive },
      { slug: 'six-burns', source: sixBurns },
    ],
  },
  {
    name: t('Scrapyard'),
    kind: 'campaign',
    idea: t('Junk that breeds, long shots and chain reactions.'),
    levels: [
      { slug: 'outbreak', source: outbreak },
      { slug: 'rail-gun', source: railGun },
      { slug: 'chain-reaction', source: chainReaction },
    ],
  },
  {
    name: t('War Zone'),
    kind: 'campaign',
    idea: t('Shooters fall only to missiles. You are the bait.'),
    levels: [
      { slug: 'return-to-sender', source: returnToSender },
      { slug: 'crossfire', source: crossfire },
      { slug: 'heist', source: heist },
      { slug: 'last-stand', source: lastStand },
    ],
  },
  {
    name: t('Long Haul'),
    kind: 'campaign',
    idea: t('Plan a burn, see the new orbit, and let the ship fly it.'),
    levels: [
      { slug: 'transfer-window', source: transferWindow },
      { slug: 'parking-orbit', source: parkingOrbit },
      { slug: 'rendezvous', source: rendezvous },
      { slug: 'slingshot', source: slingshot },
      { slug: 'milk-run', source: milkRun },
    ],
  },
  {
    name: t('Outer Dark'),
    kind: 'campaign',
    idea: t('Long voyages on a small tank, and a pirate at the end.'),
    levels: [
      { slug: 'comet-chaser', source: cometChaser },
      { slug: 'sungrazer', source: sungrazer },
      { slug: 'needle', source: needle },
      { slug: 'grand-tour', source: grandTour },
      { slug: 'magpie', source: magpie },
    ],
  },
  {
    name: t('Classic'),
    kind: 'classic',
    idea: t('The four levels of the original game, laid out afresh by each seed.'),
    levels: [
      { slug: 'classic-mode', source: classicMode },
      { slug: 'they-dont-like-you', source: theyDontLikeYou },
      { slug: 'spawners', source: spawners },
      { slug: 'war-of-the-worlds', source: warOfTheWorlds },
    ],
  },
  {
    name: t('Endless'),
    kind: 'endless',
    idea: t('One stray bolt, and the whole belt goes.'),
    levels: [{ slug: 'kessler', source: kessler, shuffled: true }],
  },
];
