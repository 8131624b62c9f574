import { planetSprite } from '../../../render/celestial.ts';
import { PromptText } from '../../../ui/prompt.tsx';
import type { LegendItem } from '../../../ui/sprite-icon.tsx';
import type { Briefing, Ending, Thing } from '../../view-contract.ts';
import { courseOf, type PartKind } from '../model/course.ts';
import { type Level, type Loose, stageOf } from '../model/level.ts';
import { countsShots } from '../model/scoring.ts';
import type { State } from '../model/state.ts';
import { LOOSE_ICONS } from './art/loose.ts';
import { FeastArt, GiantFeastArt, HungryArt, Story } from './art/scenes.tsx';
import * as art from './art/sprites.ts';

export const LEGEND: Record<PartKind | Loose['kind'], LegendItem> = {
  prize: { sprite: art.coxinhaSprite, name: 'Coxinha', text: 'A Brazilian chicken snack. Catch it!' },
  ring: { sprite: art.hoopSprite, name: 'Ring', text: 'Fly through, in order' },
  perch: { sprite: art.perchSprite, name: 'Perch', text: 'Land, then launch again' },
  snack: { sprite: art.snackSprite, name: 'Snack', text: 'Eat them all for a star' },
  planet: { sprite: planetSprite(0), name: 'Planet', text: 'Pulls. Do not touch' },
  'black-hole': { sprite: art.blackHoleSprite, name: 'Black hole', text: 'Pulls hard. Do not touch' },
  'white-hole': { sprite: art.whiteHoleSprite, name: 'White hole', text: 'Pushes. Do not touch' },
  rock: { sprite: art.rockSprite(0), name: 'Asteroids', text: 'No pull. Do not touch' },
  jelly: { sprite: art.jellySprite, name: 'Jelly', text: 'Bounces you' },
  trampoline: { sprite: art.trampolineSprite, name: 'Trampoline', text: 'Bounces you' },
  wormhole: {
    sprite: art.wormholeSprite(art.WORMHOLE_COLOURS[0]),
    name: 'Wormhole',
    text: 'Leads to its twin',
  },
  crate: { sprite: LOOSE_ICONS.crate, name: 'Crate', text: 'Smash it' },
  ice: { sprite: LOOSE_ICONS.ice, name: 'Ice', text: 'Breaks easily' },
  stone: { sprite: LOOSE_ICONS.stone, name: 'Stone', text: 'Heavy. Topple it' },
  boulder: { sprite: LOOSE_ICONS.boulder, name: 'Boulder', text: 'Send it flying' },
  keg: { sprite: LOOSE_ICONS.keg, name: 'Keg', text: 'Blows up' },
  magpie: { sprite: LOOSE_ICONS.magpie, name: 'Magpie', text: 'Knock them all out first' },
  boss: { sprite: LOOSE_ICONS.boss, name: 'Magpie King', text: 'Takes many hits' },
};

const STAR_GATE: Thing = { id: 'star-gate', sprite: art.gateSprite, name: 'Star gate', text: 'Reach it' };

export function briefing(level: Level, state: State): Briefing {
  if (level.endless && state.stage > 0) return { title: `Stage ${state.stage + 1}`, bannerSeconds: 0.8 };
  const { stage, parts } = courseOf(level, state.stage);
  // A card would break the flow between stages that bring no news.
  if (state.stage > 0 && !stage.hint && (level.lives === 0 || countsShots(level)))
    return { title: stage.name || `Stage ${state.stage + 1}`, bannerSeconds: 1.1 };
  const items = Object.entries(LEGEND)
    .filter(([kind]) =>
      [...parts, ...level.stages.flatMap(({ loose }) => loose)].some((thing) => thing.kind === kind),
    )
    .map(([id, item]) => {
      if (id === 'snack' && level.endless) return { ...item, id, text: 'Worth points' };
      return id === 'prize' && stage.prize === 'star-gate' ? STAR_GATE : { ...item, id };
    });
  const numbered = `${state.stage + 1}. ${stage.name || level.name}`;
  const title = level.stages.length > 1 && !level.endless ? numbered : level.name;
  if (level.story && state.stage === 0) return { title: level.name, body: <Story /> };
  return {
    title,
    things: items,
    body: stage.hint && (
      <p>
        <PromptText text={stage.hint} />
      </p>
    ),
  };
}

function missesText({ stages }: Level, { misses }: State): string {
  if (stages.length === 1) return `Caught on try ${misses + 1}.`;
  return `${stages.length} stages, with ${misses} ${misses === 1 ? 'miss' : 'misses'}.`;
}

export function ending(level: Level, state: State): Ending {
  if (state.phase === 'lost') {
    const cleared = `Toshi cleared ${state.stage} ${state.stage === 1 ? 'stage' : 'stages'}.`;
    return {
      title: 'Out of lives',
      text: level.endless ? cleared : 'The coxinha drifts on, and Toshi is still hungry.',
      art: <HungryArt />,
    };
  }
  if (stageOf(level, state.stage).loose.some(({ kind }) => kind === 'boss')) {
    return {
      title: 'The king is plucked!',
      text: 'Toshi has his coxinha back, and nobody will steal it again.',
      art: <GiantFeastArt />,
    };
  }
  if (stageOf(level, state.stage).prize === 'giant-coxinha') {
    return {
      title: 'The giant coxinha!',
      text: 'It has its own gravity. Toshi is never leaving.',
      art: <GiantFeastArt />,
    };
  }
  if (level.story) {
    return {
      title: 'The coxinha is his again!',
      text: 'Still warm, too. Toshi could stop here. But they say there is a giant one out there, for a bird who needs only one life.',
      art: <FeastArt />,
      nextLabel: 'Take the challenge',
    };
  }
  if (countsShots(level))
    return {
      title: 'Smashing!',
      text: `Won in ${state.shots} ${state.shots === 1 ? 'shot' : 'shots'}.`,
      art: <FeastArt />,
    };
  return {
    title: state.misses === 0 ? 'First try!' : 'Delicious!',
    text: state.misses > 0 ? missesText(level, state) : undefined,
    art: <FeastArt />,
  };
}
