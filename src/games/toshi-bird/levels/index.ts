import type { World } from '../../../core/model.ts';
import type { Level } from '../model/level.ts';
import challenge from './classic/challenge.json' with { type: 'json' };
import story from './classic/story.json' with { type: 'json' };
import { layOutStory } from './story-layout.ts';

export const worlds: World<Level>[] = [
  {
    name: 'Classic',
    kind: 'classic',
    idea: 'The original story, and the challenge that follows it.',
    levels: [
      { slug: 'story', source: story, generate: layOutStory, shuffled: true },
      { slug: 'challenge', source: challenge },
    ],
  },
];
