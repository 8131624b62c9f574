import { dequal } from 'dequal/lite';
import * as v from 'valibot';
import { COURSE } from '../../bots/course/index.ts';
import { readBotFile, readBotLink } from '../../bots/files.ts';
import { t } from '../../core/words.ts';
import { botKits } from '../../games/bot-kits.ts';
import { findView } from '../../games/views.ts';
import { saves } from '../../platform/storage/index.ts';
import { openMine } from '../editor/autosave.ts';
import { type Route, restate } from '../route.ts';
import { NotFound, type ScreenLoader } from '../screen.ts';
import { botAddress, idOfStep, MY_BOTS, savedBotSchema, savedBots, starterOf, startOfStep } from './shelf.ts';
import type { Opened } from './workshop.ts';
import { WorkshopScreen } from './workshop-screen.tsx';

async function stored(id: string): Promise<Opened | undefined> {
  const json = await openMine(id, MY_BOTS);
  return v.is(savedBotSchema, json) ? { id, bot: json } : undefined;
}

/** A file that is dropped twice is kept once. */
async function keepFile(file: File): Promise<string> {
  const bot = await readBotFile(file).catch((error: Error) => {
    throw new NotFound(`${file.name}: ${error.message}`);
  });
  const twin = savedBots
    .peek()
    .find((saved) => dequal([saved.bot.name, saved.bot.code], [bot.name, bot.code]));
  return twin?.id ?? saves.myBots.create(bot);
}

async function botAt({ path: [, kind, name = ''], state }: Route): Promise<Opened | undefined> {
  const { file } = (state ?? {}) as { file?: File };
  const step = COURSE.find(({ id }) => id === name);
  if (kind === 'shared') return { bot: readBotLink(name), isShared: true };
  if (kind === 'new' && botKits.has(name)) return { bot: starterOf(name) };
  if (kind === 'mine') return stored(name);
  if (kind === 'course' && step)
    return (await stored(idOfStep(step))) ?? { id: idOfStep(step), bot: startOfStep(step) };
  if (kind) return undefined;
  const id = file ? await keepFile(file) : savedBots.peek().at(0)?.id;
  if (!id) return { bot: starterOf([...botKits.keys()][0]), isFirst: true };
  restate(botAddress(id), null);
  return stored(id);
}

export const loadScreen: ScreenLoader = async (route) => {
  await saves.myBots.table.load();
  const opened = await botAt(route);
  if (!opened)
    throw new NotFound(t('There is no bot at this address. Bots stay on the device that made them.'));
  return {
    title: t('Bot workshop'),
    accent: findView(opened.bot.game)?.card.accent,
    content: <WorkshopScreen opened={opened} />,
  };
};
