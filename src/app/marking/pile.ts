import * as v from 'valibot';
import { hashJson } from '../../core/hash.ts';
import { type HandIn, handInSchema } from '../../games/missions.ts';
import { saves } from '../../platform/storage/index.ts';

// Hand-ins wait on this device in one pile for each mission, so that links opened in many tabs make one table.
// The pile '' holds those whose mission is not known here. They are shown with whichever mission is chosen.

export interface PiledHandIn {
  key: string;
  handIn: HandIn;
}

/** In the order of arrival. */
export function pileOf(missionKey: string): PiledHandIn[] {
  return [...saves.handIns.values.value]
    .filter(([, { mission }]) => mission === missionKey || mission === '')
    .sort(([, a], [, b]) => a.received - b.received)
    .flatMap(([key, { handIn }]) => {
      const { success, output } = v.safeParse(handInSchema, handIn);
      return success ? { key, handIn: output } : [];
    });
}

/** Returns how many were new: the same hand-in twice, as a link and as a file, is one. */
export async function addToPile(mission: string, handIns: readonly HandIn[]): Promise<number> {
  const now = Date.now();
  const outcomes = await saves.handIns.updateAll(
    new Map(
      handIns.map((handIn, index) => [
        hashJson([mission, handIn]),
        (stored) => stored ?? { mission, handIn, received: now + index / handIns.length },
      ]),
    ),
  );
  if (mission) await removeFromPile(handIns.map((handIn) => ({ key: hashJson(['', handIn]), handIn })));
  return outcomes.filter(({ before }) => !before).length;
}

export async function removeFromPile(piled: readonly PiledHandIn[]): Promise<void> {
  await saves.handIns.updateAll(new Map(piled.map(({ key }) => [key, () => undefined])));
}
