import type { World } from '../../../core/model.ts';
import { t } from '../../../core/words.ts';
import type { Level } from '../model/level.ts';
import firstFlight from './breakfast-belt/first-flight.json' with { type: 'json' };
import overOrUnder from './breakfast-belt/over-or-under.json' with { type: 'json' };
import overTheFence from './breakfast-belt/over-the-fence.json' with { type: 'json' };
import slalom from './breakfast-belt/slalom.json' with { type: 'json' };
import theBend from './breakfast-belt/the-bend.json' with { type: 'json' };
import theLongWayRound from './breakfast-belt/the-long-way-round.json' with { type: 'json' };
import throughTheHoop from './breakfast-belt/through-the-hoop.json' with { type: 'json' };
import tugOfWar from './breakfast-belt/tug-of-war.json' with { type: 'json' };
import challenge from './classic/challenge.json' with { type: 'json' };
import story from './classic/story.json' with { type: 'json' };
import carousel from './clockwork/carousel.json' with { type: 'json' };
import catchTheBus from './clockwork/catch-the-bus.json' with { type: 'json' };
import moonrise from './clockwork/moonrise.json' with { type: 'json' };
import movingFeast from './clockwork/moving-feast.json' with { type: 'json' };
import slidingDoor from './clockwork/sliding-door.json' with { type: 'json' };
import theGreatOrrery from './clockwork/the-great-orrery.json' with { type: 'json' };
import waltz from './clockwork/waltz.json' with { type: 'json' };
import windmill from './clockwork/windmill.json' with { type: 'json' };
import breakShot from './crate-canyon/break-shot.json' with { type: 'json' };
import dominoes from './crate-canyon/dominoes.json' with { type: 'json' };
import knockKnock from './crate-canyon/knock-knock.json' with { type: 'json' };
import ringRoad from './crate-canyon/ring-road.json' with { type: 'json' };
import rockslide from './crate-canyon/rockslide.json' with { type: 'json' };
import timber from './crate-canyon/timber.json' with { type: 'json' };
import endless from './endless.json' with { type: 'json' };
import { layOutEndless } from './endless-layout.ts';
import bankShot from './jelly-nebula/bank-shot.json' with { type: 'json' };
import leapfrog from './jelly-nebula/leapfrog.json' with { type: 'json' };
import pinball from './jelly-nebula/pinball.json' with { type: 'json' };
import returnToSender from './jelly-nebula/return-to-sender.json' with { type: 'json' };
import roundTheTable from './jelly-nebula/round-the-table.json' with { type: 'json' };
import skippingStone from './jelly-nebula/skipping-stone.json' with { type: 'json' };
import wobble from './jelly-nebula/wobble.json' with { type: 'json' };
import zigzag from './jelly-nebula/zigzag.json' with { type: 'json' };
import backDoor from './magpie-roost/back-door.json' with { type: 'json' };
import batteringRam from './magpie-roost/battering-ram.json' with { type: 'json' };
import longFuse from './magpie-roost/long-fuse.json' with { type: 'json' };
import powderKeg from './magpie-roost/powder-keg.json' with { type: 'json' };
import secondWind from './magpie-roost/second-wind.json' with { type: 'json' };
import theMagpieKing from './magpie-roost/the-magpie-king.json' with { type: 'json' };
import puzzle from './puzzle.json' with { type: 'json' };
import { layOutPuzzle } from './puzzle-layout.ts';
import { layOutStory } from './story-layout.ts';
import boomerang from './the-deep/boomerang.json' with { type: 'json' };
import comet from './the-deep/comet.json' with { type: 'json' };
import easyDoesIt from './the-deep/easy-does-it.json' with { type: 'json' };
import eventHorizon from './the-deep/event-horizon.json' with { type: 'json' };
import figureOfEight from './the-deep/figure-of-eight.json' with { type: 'json' };
import pushBack from './the-deep/push-back.json' with { type: 'json' };
import steppingStone from './the-deep/stepping-stone.json' with { type: 'json' };
import yinAndYang from './the-deep/yin-and-yang.json' with { type: 'json' };
import dejaVu from './wormhole-way/deja-vu.json' with { type: 'json' };
import freeFall from './wormhole-way/free-fall.json' with { type: 'json' };
import grandTour from './wormhole-way/grand-tour.json' with { type: 'json' };
import hallOfMirrors from './wormhole-way/hall-of-mirrors.json' with { type: 'json' };
import roundTheCorner from './wormhole-way/round-the-corner.json' with { type: 'json' };
import shortcut from './wormhole-way/shortcut.json' with { type: 'json' };
import theVault from './wormhole-way/the-vault.json' with { type: 'json' };
import threeDoors from './wormhole-way/three-doors.json' with { type: 'json' };

export const worlds: World<Level>[] = [
  {
    name: t('Breakfast Belt'),
    kind: 'campaign',
    idea: t('Planets bend a flight.'),
    levels: [
      { slug: 'first-flight', source: firstFlight },
      { slug: 'the-bend', source: theBend },
      { slug: 'over-or-under', source: overOrUnder },
      { slug: 'the-long-way-round', source: theLongWayRound },
      { slug: 'over-the-fence', source: overTheFence },
      { slug: 'tug-of-war', source: tugOfWar },
      { slug: 'through-the-hoop', source: throughTheHoop },
      { slug: 'slalom', source: slalom },
    ],
  },
  {
    name: t('The Deep'),
    kind: 'campaign',
    idea: t('Black holes pull, white holes push, and you choose the power.'),
    levels: [
      { slug: 'easy-does-it', source: easyDoesIt },
      { slug: 'comet', source: comet },
      { slug: 'stepping-stone', source: steppingStone },
      { slug: 'event-horizon', source: eventHorizon },
      { slug: 'push-back', source: pushBack },
      { slug: 'yin-and-yang', source: yinAndYang },
      { slug: 'boomerang', source: boomerang },
      { slug: 'figure-of-eight', source: figureOfEight },
    ],
  },
  {
    name: t('Jelly Nebula'),
    kind: 'campaign',
    idea: t('Everything pink bounces.'),
    levels: [
      { slug: 'bank-shot', source: bankShot },
      { slug: 'skipping-stone', source: skippingStone },
      { slug: 'leapfrog', source: leapfrog },
      { slug: 'zigzag', source: zigzag },
      { slug: 'wobble', source: wobble },
      { slug: 'return-to-sender', source: returnToSender },
      { slug: 'round-the-table', source: roundTheTable },
      { slug: 'pinball', source: pinball },
    ],
  },
  {
    name: t('Wormhole Way'),
    kind: 'campaign',
    idea: t('In here, out there.'),
    levels: [
      { slug: 'shortcut', source: shortcut },
      { slug: 'round-the-corner', source: roundTheCorner },
      { slug: 'the-vault', source: theVault },
      { slug: 'three-doors', source: threeDoors },
      { slug: 'free-fall', source: freeFall },
      { slug: 'deja-vu', source: dejaVu },
      { slug: 'hall-of-mirrors', source: hallOfMirrors },
      { slug: 'grand-tour', source: grandTour },
    ],
  },
  {
    name: t('Clockwork'),
    kind: 'campaign',
    idea: t('Everything moves, so when matters as much as where.'),
    levels: [
      { slug: 'moving-feast', source: movingFeast },
      { slug: 'sliding-door', source: slidingDoor },
      { slug: 'carousel', source: carousel },
      { slug: 'catch-the-bus', source: catchTheBus },
      { slug: 'moonrise', source: moonrise },
      { slug: 'windmill', source: windmill },
      { slug: 'waltz', source: waltz },
      { slug: 'the-great-orrery', source: theGreatOrrery },
    ],
  },
  {
    name: t('Crate Canyon'),
    kind: 'campaign',
    idea: t('Magpies have built on the planets. Knock it all down.'),
    levels: [
      { slug: 'knock-knock', source: knockKnock },
      { slug: 'dominoes', source: dominoes },
      { slug: 'timber', source: timber },
      { slug: 'break-shot', source: breakShot },
      { slug: 'ring-road', source: ringRoad },
      { slug: 'rockslide', source: rockslide },
    ],
  },
  {
    name: t('Magpie Roost'),
    kind: 'campaign',
    idea: t('One flap, a lot of kegs, and the king who took the coxinha.'),
    levels: [
      { slug: 'second-wind', source: secondWind },
      { slug: 'powder-keg', source: powderKeg },
      { slug: 'battering-ram', source: batteringRam },
      { slug: 'back-door', source: backDoor },
      { slug: 'long-fuse', source: longFuse },
      { slug: 'the-magpie-king', source: theMagpieKing },
    ],
  },
  {
    name: t('Classic'),
    kind: 'classic',
    idea: t('The original story, and the challenge that follows it.'),
    levels: [
      { slug: 'story', source: story, generate: layOutStory, shuffled: true },
      { slug: 'challenge', source: challenge },
    ],
  },
  {
    name: t('Endless'),
    kind: 'endless',
    idea: t('New stages on every visit, each proved winnable before you see it.'),
    levels: [{ slug: 'endless', source: endless, generate: layOutEndless, shuffled: true }],
  },
  {
    name: t('Puzzle'),
    kind: 'puzzle',
    idea: t('One new stage on every visit, and a shot that wins it.'),
    levels: [{ slug: 'puzzle', source: puzzle, generate: layOutPuzzle, shuffled: true }],
  },
];
