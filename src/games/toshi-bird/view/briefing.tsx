import { shownText, t, tIn } from '../../../core/words.ts';
import { planetSprite } from '../../../render/celestial.ts';
import { PromptText } from '../../../ui/prompt.tsx';
import type { LegendItem } from '../../../ui/sprite-icon.tsx';
import type { Briefing, Ending, Thing } from '../../view-contract.ts';
import { courseOf, type PartKind } from '../model/course.ts';
import { type Level, type Loose, stageOf } from '../model/level.ts';
import { BODY_NAMES, LOOSE_NAMES, PRIZE_NAMES } from '../model/names.ts';
import { countsShots } from '../model/scoring.ts';
import type { State } from '../model/state.ts';
import { LOOSE_ICONS } from './art/loose.ts';
import { FeastArt, GiantFeastArt, HungryArt, Story } from './art/scenes.tsx';
import * as art from './art/sprites.ts';

export const LEGEND: Record<PartKind | Loose['kind'], LegendItem> = {
  prize: {
    sprite: art.coxinhaSprite,
    name: PRIZE_NAMES.coxinha,
    text: t('A Brazilian chicken snack. Catch it!'),
  },
  ring: { sprite: art.hoopSprite, name: tIn('hoop', 'Ring'), text: t('Fly through, in order') },
  perch: { sprite: art.perchSprite, name: t('Perch'), text: t('Land, then launch again') },
  snack: { sprite: art.snackSprite, name: t('Snack'), text: t('Eat them all for a star') },
  planet: { sprite: planetSprite(0), name: BODY_NAMES.planet, text: t('Pulls. Do not touch') },
  'black-hole': {
    sprite: art.blackHoleSprite,
    name: BODY_NAMES['black-hole'],
    text: t('Pulls hard. Do not touch'),
  },
  'white-hole': {
    sprite: art.whiteHoleSprite,
    name: BODY_NAMES['white-hole'],
    text: t('Pushes. Do not touch'),
  },
  rock: { sprite: art.rockSprite(0), name: t('Asteroids'), text: t('No pull. Do not touch') },
  jelly: { sprite: art.jellySprite, name: BODY_NAMES.jelly, text: t('Bounces you') },
  trampoline: { sprite: art.trampolineSprite, name: t('Trampoline'), text: t('Bounces you') },
  wormhole: {
    sprite: art.wormholeSprite(art.WORMHOLE_COLOURS[0]),
    name: t('Wormhole'),
    text: t('Leads to its twin'),
  },
  crate: { sprite: LOOSE_ICONS.crate, name: LOOSE_NAMES.crate, text: t('Smash it') },
  ice: { sprite: LOOSE_ICONS.ice, name: LOOSE_NAMES.ice, text: t('Breaks easily') },
  stone: { sprite: LOOSE_ICONS.stone, name: LOOSE_NAMES.stone, text: t('Heavy. Topple it') },
  boulder: { sprite: LOOSE_ICONS.boulder, name: LOOSE_NAMES.boulder, text: t('Send it flying') },
  keg: { sprite: LOOSE_ICONS.keg, name: LOOSE_NAMES.keg, text: t('Blows up') },
  magpie: { sprite: LOOSE_ICONS.magpie, name: LOOSE_NAMES.magpie, text: t('Knock them all out first') },
  boss: { sprite: LOOSE_ICONS.boss, name: LOOSE_NAMES.boss, text: t('Takes many hits') },
};

const STAR_GATE: Thing = {
  id: 'star-gate',
  sprite: art.gateSprite,
  name: PRIZE_NAMES['star-gate'],
  text: t('Reach it'),
};

export function briefing(level: Level, state: State): Briefing {
  const number = state.stage + 1;
  const unnamed = t('Stage {number}', { number });
  if (level.endless && state.stage > 0) return { title: unnamed, bannerSeconds: 0.8 };
  const { stage, parts } = courseOf(level, state.stage);
  // A card would break the flow between stages that bring no news.
  if (state.stage > 0 && !stage.hint && (level.lives === 0 || countsShots(level)))
    return { title: shownText(stage.name) || unnamed, bannerSeconds: 1.1 };
  const items = Object.entries(LEGEND)
    .filter(([kind]) =>
      [...parts, ...level.stages.flatMap(({ loose }) => loose)].some((thing) => thing.kind === kind),
    )
    .map(([id, item]) => {
      if (id === 'snack' && level.endless) return { ...item, id, text: t('Worth points') };
      return id === 'prize' && stage.prize === 'star-gate' ? STAR_GATE : { ...item, id };
    });
  const name = shownText(level.name);
  const numbered = `${number}. ${shownText(stage.name) || name}`;
  const title = level.stages.length > 1 && !level.endless ? numbered : name;
  if (level.story && state.stage === 0) return { title: name, body: <Story /> };
  return {
    title,
    things: items,
    body: stage.hint && (
      <p>
        <PromptText text={shownText(stage.hint)} />
      </p>
    ),
  };
}

function missesText({ stages }: Level, { misses }: State): string {
  if (stages.length === 1) return t('Caught on try {number}.', { number: misses + 1 });
  return t(
    '{stages, plural, one {# stage} other {# stages}}, with {misses, plural, one {# miss} other {# misses}}.',
    { stages: stages.length, misses },
  );
}

export function ending(level: Level, state: State): Ending {
  if (state.phase === 'lost') {
    const cleared = t('Toshi cleared {count, plural, one {# stage} other {# stages}}.', {
      count: state.stage,
    });
    return {
      title: t('Out of lives'),
      text: level.endless ? cleared : t('The coxinha drifts on, and Toshi is still hungry.'),
      art: <HungryArt />,
    };
  }
  if (stageOf(level, state.stage).loose.some(({ kind }) => kind === 'boss')) {
    return {
      title: t('The king is plucked!'),
      text: t('Toshi has his coxinha back, and nobody will steal it again.'),
      art: <GiantFeastArt />,
    };
  }
  if (stageOf(level, state.stage).prize === 'giant-coxinha') {
    return {
      title: t('The giant coxinha!'),
      text: t('It has its own gravity. Toshi is never leaving.'),
      art: <GiantFeastArt />,
    };
  }
  if (level.story) {
    return {
      title: t('The coxinha is his again!'),
      text: t(
        'Still warm, too. Toshi could stop here. But they say there is a giant one out there, for a bird who needs only one life.',
      ),
      art: <FeastArt />,
      nextLabel: t('Take the challenge'),
    };
  }
  if (countsShots(level))
    return {
      title: t('Smashing!'),
      text: t('Won in {count, plural, one {# shot} other {# shots}}.', { count: state.shots }),
      art: <FeastArt />,
    };
  return {
    title: state.misses === 0 ? t('First try!') : t('Delicious!'),
    text: state.misses > 0 ? missesText(level, state) : undefined,
    art: <FeastArt />,
  };
}
