import { readFileSync } from 'node:fs';
import { field } from './bench.ts';
import { expect, PHONE } from './harness.ts';
import { absentPlayer, becomePlayer, press, provedLevel, test } from './people.ts';

const cards = (page) => page.locator('.level-card strong');
const publish = (ask, name) => ask('publish', { body: { document: provedLevel(name) } });

test('the gallery is paged and searched without accents, and a card leads back to its place', async ({
  person,
  server,
}) => {
  const [page, maker] = [await person(PHONE), await absentPlayer(server)];
  for (let number = 1; number <= 13; number++) await publish(maker, `Órbita ${number}`);
  await publish(maker, 'Buraco negro');
  await page.goto('./#/gallery');
  await page.getByRole('searchbox').fill('orbita');
  await expect(cards(page).first()).toHaveText('Órbita 13');
  await expect(cards(page)).toHaveCount(12);
  await press(page, 'Show more');
  await expect(cards(page)).toHaveCount(13);
  await expect(page.getByRole('button', { name: 'Show more' })).toBeHidden();
  for (const goBack of [() => page.goBack(), () => press(page, 'Back')]) {
    await cards(page).last().click();
    await page.getByRole('heading', { name: 'Órbita 1', exact: true }).waitFor();
    await goBack();
    await expect(cards(page)).toHaveCount(13);
    await expect(cards(page).last()).toBeInViewport();
  }
});

test('a pack is put in order with keys alone', async ({ person, server }) => {
  const [page, maker] = [await person(), await absentPlayer(server)];
  const items = [];
  for (const name of ['A', 'B', 'C']) items.push((await publish(maker, name)).id);
  const { id } = await maker('createPack', { body: { title: 'Tour', items } });
  await becomePlayer(page, maker);
  await page.goto(`./#/gallery/packs/${id}`);
  await press(page, 'Change the pack');
  await expect(page.getByRole('textbox', { name: 'Name of the pack' })).toBeFocused();
  await page.getByRole('button', { name: 'Move C up' }).focus();
  await page.keyboard.press('Enter');
  await page.keyboard.press('Enter');
  await expect(page.locator('.pack-order strong')).toHaveText(['1. C', '2. A', '3. B']);
  await press(page, 'Publish the pack');
  await expect(cards(page)).toHaveText(['1. C', '2. A', '3. B']);
});

test('a mission is published once its maker has passed it, without its answers', {
  tag: '@thorough',
}, async ({ person }) => {
  const [maker, student] = [await person(), await person(PHONE)];
  const cannon = JSON.parse(readFileSync('src/games/lab/levels/missions/cannon.json', 'utf8'));
  const level = { ...cannon, name: 'My cannon', mission: { ...cannon.mission, steps: [], variations: [] } };
  await maker.goto('./');
  await maker.evaluate((level) => {
    history.pushState({ level }, '', '#/edit/new');
    dispatchEvent(new PopStateEvent('popstate'));
  }, level);
  await press(maker, 'Share');
  await expect(maker.getByRole('button', { name: 'Publish…' })).toBeDisabled();
  await press(maker, 'Close');
  await press(maker, 'Try it');
  await press(maker, 'Set numbers');
  await field(maker, 'Speed').fill('24.3');
  await maker.keyboard.press('Enter');
  await expect(maker.getByRole('region', { name: 'Your task' })).toContainText('24.3 of 30');
  await field(maker, 'Direction').fill('45');
  await maker.keyboard.press('Enter');
  await press(maker, 'Play');
  await expect(maker.getByRole('region', { name: 'Your task' })).toHaveAttribute('data-outcome', 'passed');
  await press(maker, 'Back to the editor');
  await press(maker, 'Share');
  await press(maker, 'Publish…');
  await press(maker, 'Publish');
  await maker.waitForURL(/#\/gallery\//);

  const fetched = student.waitForResponse('**/document');
  await student.goto(maker.url());
  expect(await (await fetched).text()).not.toContain('24.3');
  await press(student, 'Open');
  await student.getByLabel('Your name').fill('Ana');
  await student.keyboard.press('Enter');
  await expect(student.getByRole('region', { name: 'Your task' })).toContainText('Target');
});
