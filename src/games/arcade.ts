import { type CatalogEntry, catalogOf } from '../core/catalog.ts';
import type { GameModel } from '../core/model.ts';
import { model as bubbleTrouble } from './bubble-trouble/index.ts';
import { model as spaceJunk } from './space-junk/index.ts';
import { model as toshiBird } from './toshi-bird/index.ts';

/** The games that are played. They are listed apart from the Lab, so that playing does not download it. */
export const arcade = { spaceJunk, toshiBird, bubbleTrouble };

export const arcadeModels = Object.values(arcade) as readonly GameModel[];

export const arcadeCatalog: readonly CatalogEntry[] = arcadeModels.flatMap(catalogOf);
