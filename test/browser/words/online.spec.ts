import { QUOTAS } from '../../../src/api/errors.ts';
import { LivePlayer } from '../../../tools/live-player.ts';
import { expect, expectPhase, runFrames } from '../harness.ts';
import { absentPlayer, becomePlayer, codeIn, LEVEL, provedLevel, test, win } from '../people.ts';
import { expectWholeWords, PSEUDO_PHONE, pseudoOf, usePseudoLanguage } from '../pseudo-language.ts';

/** Made-up names and codes, which the server draws. What these tests type has no plain letters. */
const DRAWN = /[A-Z][a-z]+ [A-Z][a-z]+ \d\d|\b[B-Z]{5}\b/g;
const [ANA, BIA, GROUP] = ['Áñá', 'Ƀéáťŕíž Çóñçéíçáó', 'Þáťŕúĺĥá Éšþáçíáĺ ďó Ñóñó Áñó'];
const THREE_STARS = [858, 320];

/** A phone in the pseudo-language. Each step waits for `selector`, and then checks the screen. */
async function phoneOf(person) {
  const page = await person(PSEUDO_PHONE);
  await usePseudoLanguage(page.context());
  const check = async (name, selector) => {
    await page.locator(selector).first().waitFor();
    await expectWholeWords(page, name, DRAWN);
  };
  const click = (english) => {
    const name = pseudoOf(english);
    return page.getByRole('button', { name }).or(page.getByRole('link', { name })).last().click();
  };
  const press = (english, selector = 'dialog') => click(english).then(() => check(english, selector));
  const close = () => page.locator('dialog > header button').last().click();
  return {
    ...{ page, check, click, press, close },
    visit: (path, selector) => page.goto(`./#/${path}`).then(() => check(path, selector)),
    peek: (english, selector?) => press(english, selector).then(close),
    submit: () => page.locator('[type=submit]').last().click(),
  };
}

async function winOnPhone(page) {
  await expectPhase(page, 'briefing');
  await page.keyboard.press('Space');
  await expectPhase(page, 'playing');
  await runFrames(page, 3);
  await page.touchscreen.tap(133, 244);
  await runFrames(page, 25, 100);
  await expectPhase(page, 'won');
}

test('friends, boards, notices and the player’s page', async ({ person, server }) => {
  const { page, check, press, peek, visit, submit } = await phoneOf(person);
  await visit('join/BCDF-GHJK', '[role=alert]');
  await visit('boards', '.nothing-yet');
  await peek('Join the boards');
  await page.goto(`./#/play/${LEVEL}`);
  await winOnPhone(page);
  await press('Put this on the board');
  await submit();
  await check('a place', '.standing.placed');
  await visit('friends', '.welcome');
  await press('Start a group');
  await page.getByRole('dialog').getByRole('textbox').first().fill(GROUP);
  await page.getByRole('dialog').getByRole('textbox').last().fill(ANA);
  await submit();
  await check('a new group', '.ranking');
  const code = await codeIn(page);
  await press('Invite friends', '.invite');

  const [rival, ask] = [await person(), await absentPlayer(server)];
  await ask('joinGroup', { body: { code, name: 'Ƀíá' } });
  await becomePlayer(rival, ask);
  await win(rival, THREE_STARS);
  await rival.locator('.standing.placed').waitFor();
  await rival.close();
  await press('Done', '.ranking li + li');
  await press('Toshi Bird', '.star-count');
  for (const step of ['Rename', 'Remove']) {
    await page.getByRole('button', { name: 'Ƀíá' }).click();
    await peek(step);
  }
  for (const step of [
    'Change my name here',
    'Make a new code to join',
    'Leave the group',
    'Delete the group',
  ]) {
    await press('Settings');
    await peek(step);
  }
  await press('Each level’s board', '.ranking li + li');
  await press('Daily', '.nothing-yet');
  await visit('friends', '.notices');
  await page.locator('.notices .button[href]').click();
  await winOnPhone(page);
  await check('second place', '.standing.placed');

  await visit('me', '.identity');
  await peek('Add a device', 'dialog .big-code');
  await peek('Leave this device');
  await peek('Delete it all');
  await visit(`join/${code}`, '.player-choice');
  await press('I am somebody else', '.online-form');
  await visit(`join/${(await ask('makeDeviceCode')).code}`, '.online-form:not(:has(input))');
  await submit();
  await check('two players on one phone', '.tiles .muted');
  await ask('deleteMe');
  await page.reload();
  await check('a forgotten player', '.offer-card[role=alert]');
});

test('a class, for its teacher and for a student', async ({ person, server }) => {
  const [teacher, student] = [await phoneOf(person), await phoneOf(person)];
  await teacher.page.goto('./#/friends');
  await teacher.press('Start a class');
  await teacher.page.getByRole('dialog').getByRole('textbox').first().fill(GROUP);
  await teacher.page.getByRole('dialog').getByRole('textbox').last().fill(BIA);
  await teacher.submit();
  await teacher.check('the teacher code', 'dialog .pass');
  await teacher.page.locator('dialog .pass button').click();
  await teacher.check('the code on show', 'dialog .big-code');
  await teacher.close();
  await teacher.check('an empty class', '.nothing-yet');
  const code = await codeIn(teacher.page);
  await student.visit(`join/${code}`, '.online-form');
  await student.page.getByRole('textbox').fill(ANA);
  await student.submit();
  await student.check('nothing is set', '.nothing-yet');
  await (await absentPlayer(server))('joinGroup', { body: { code, name: 'Çáíó' } });
  for (const shelf of ['Missions', 'Toshi Bird']) {
    await teacher.click('Set work');
    await teacher.press(shelf);
    await teacher.submit();
    await expect(teacher.page.getByRole('dialog')).toBeHidden();
  }

  await student.page.reload();
  await student.check('work that is set', '.level-cards li + li');
  await student.page.locator('.level-card').first().click();
  await winOnPhone(student.page);
  await student.check('handed in', '.standing strong');
  await teacher.check('the overview', '.work-outcome');
  const work = teacher.page.locator('.class-page .pills button');
  await work.nth(1).click();
  await teacher.check('no hand-ins', '.nothing-yet');
  await work.nth(2).click();
  await teacher.check('a level’s table', '.still-missing');
  await teacher.peek('Take it back');
  await work.first().click();
  await teacher.page.getByRole('button', { name: ANA }).click();
  await teacher.check('a student', 'dialog');
  await teacher.press('Put back in their seat', 'dialog .big-code');
  await student.visit(`join/${await codeIn(teacher.page.getByRole('dialog'))}`, '.player-choice');
  await student.press('I am somebody else', '.online-form');
  await teacher.close();
  for (const step of ['Make a new teacher code', 'Delete the class']) {
    await teacher.press('Settings');
    await teacher.peek(step);
  }
});

test('the gallery, packs, reports and refusals', async ({ person, server }) => {
  const { page, check, click, press, peek, close, visit, submit } = await phoneOf(person);
  await visit('gallery', '.nothing-yet');
  const maker = await absentPlayer(server);
  const publish = (name, remixOf) =>
    maker('publish', { body: { document: provedLevel(name), description: GROUP, remixOf } });
  const first = await publish('Ṽóó', LEVEL);
  const second = await publish(GROUP, `gallery/${first.id}`);
  const pack = await maker('createPack', { body: { title: GROUP, items: [first.id, second.id] } });
  await press('Most liked', '.level-card');
  await press('Packs', '.pack-card');
  await visit(`gallery/${second.id}`, '.nothing-yet');
  await peek('Report');
  await visit(`gallery/packs/${pack.id}`, 'ol .level-card');

  await becomePlayer(page, maker);
  await visit(`gallery/${first.id}`, '.nothing-yet');
  await peek('Withdraw');
  await page.goto(`./#/gallery/packs/${pack.id}`);
  await press('Change the pack', '.pack-order li');
  await page.locator('dialog textarea').fill('Que m3rda');
  await submit();
  await expect(page.getByRole('alert')).toContainText('“m3rda”');
  await page.locator('dialog textarea').fill('');
  for (const name of QUOTAS) {
    const json = {
      error: 'over-quota',
      message: 'In English',
      detail: { quota: { name, most: QUOTAS.indexOf(name) + 70 } },
    };
    await page.route('**/api/packs/*', (route) => route.fulfill({ status: 403, json }), { times: 1 });
    await submit();
    await check(name, `[role=alert]:has-text("${json.detail.quota.most}")`);
  }
  await close();
  await visit('gallery?shelf=mine', '.pack-card');
  await page.goto('./#/lab/kepler-periods');
  await click('Share');
  await press('Publish…', 'dialog textarea');
  await page.route('**/api/**', (route) => route.abort());
  await visit('gallery', '[role=alert]');
});

test('rooms: the door, the lobby, a race, a shared round and a class race', async ({ person, server }) => {
  const { page, check, press, peek, visit, submit } = await phoneOf(person);
  await page.goto('./#/room');
  await submit();
  await check('the door', '[role=alert]');
  await visit('room/BCDFG', '.card > [role=alert] + .row');
  const friends = [];
  const open = async (path) => {
    await visit(`room/new/${path}`, '.seat.empty');
    const friend = await LivePlayer.enter(server.url, { code: page.url().slice(-5) });
    friends.push(friend);
    friend.send({ type: 'name', name: ANA });
    friend.send({ type: 'ready', ready: true });
    await check('two in the lobby', `.seat:has-text("${ANA}")`);
    return friend;
  };
  const endRound = async () => {
    await press('Menu');
    await press('End this round', '.results');
  };
  const friend = await open(LEVEL);
  await peek('Change level');
  await press('I’m ready', '.countdown');
  friend.send({ type: 'emote', emote: 'help' });
  await check('a race', '.race-standings');
  await endRound();
  await open('bubble-trouble/first-pop');
  await press('I’m ready', '.countdown');
  await endRound();
  await open(`${LEVEL}?class`);
  await press('Start the race', '.race-standings.large');
  await endRound();
  for (const each of friends) each.close();
});
