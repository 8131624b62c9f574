import { readFileSync } from 'node:fs';
import { expect, expectAccessible, expectPhase, PHONE, test as staticTest } from './harness.ts';
import {
  apiRequests,
  codeIn,
  giveName,
  join,
  LEVEL,
  press,
  resultCard,
  start,
  test,
  typeCode,
  win,
  winHere,
} from './people.ts';

/** Clicks that win the level, with two stars and 1,501 points or with three and 1,751. */
const TWO_STARS = [858, 230];
const OTHER_TWO_STARS = [858, 260];
const THREE_STARS = [858, 320];

const rows = (page) => page.locator('.ranking li');

async function joinBoards(page) {
  await press(page, 'Put this on the board');
  await page.getByRole('button', { name: 'Join', exact: true }).dblclick();
  await expect(resultCard(page)).toContainText('on the board');
  await expect(page.locator('.standing.placed')).toBeVisible();
}

async function download(page, button) {
  const coming = page.waitForEvent('download');
  await press(page, button);
  const file = await coming;
  return {
    name: file.suggestedFilename(),
    text: readFileSync(await file.path(), 'utf8'),
  };
}

async function loadBackup(page, text) {
  await page.goto('./#/settings');
  const chooser = page.waitForEvent('filechooser');
  await press(page, 'Load a backup');
  await (await chooser).setFiles({
    name: 'backup.json',
    mimeType: 'application/json',
    buffer: Buffer.from(text),
  });
  await page.getByRole('dialog', { name: 'Backup loaded' }).waitFor();
}

staticTest('a static host shows nothing that needs a server, and asks for none', async ({ page }) => {
  const requests = apiRequests(page);
  const answered = page.waitForResponse('**/address.json');
  await page.goto('./');
  await answered;
  await expect(page.locator('.hero a')).toHaveText(['Play', 'Daily']);
  await page.goto('./#/join/ABCD-EFGH');
  await expect(page.getByRole('alert')).toContainText('has no server');
  expect(requests).toEqual([]);
});

test('friends pass, notice and race each other, and nothing is sent before they choose', async ({
  person,
}) => {
  const [ada, ben] = [await person(), await person()];
  const requests = apiRequests(ada);
  await win(ada, TWO_STARS);
  await expect(resultCard(ada)).toContainText('Put this on the board');
  await ada.goto('./#/friends');
  await expectAccessible(ada);
  expect(requests).toEqual([]);

  await start(ada, 'group', 'Cadets', '<b>Ada</b>');
  await press(ada, 'Send');
  await press(ada, 'Toshi Bird');
  await expect(rows(ada)).toHaveText([/<b>Ada<\/b>.*1 of \d+ won · score 1,501/]);
  expect(requests.filter((request) => request.startsWith('POST'))).toEqual([
    'POST players',
    'POST groups',
    'POST runs',
  ]);

  await typeCode(ben, ` ${(await codeIn(ada)).toLowerCase()} `);
  await giveName(ben, 'Ben');
  await ben.waitForURL(/#\/groups\//);
  await win(ben, THREE_STARS);
  await expect(resultCard(ben)).toContainText('You passed <b>Ada</b>!Number 1 of 2 in Cadets');
  await expectAccessible(ben);
  await ben.getByRole('link', { name: /^Number 1/ }).click();
  await expect(rows(ben)).toHaveText([/Ben.*1,751/, /Ada.*1,501/]);
  await expectAccessible(ben);
  await press(ben, 'Everyone');
  await expect(ben.getByText('Nobody is on this board yet')).toBeVisible();

  await ada.goto('about:blank');
  await ada.goto('./');
  await expect(ada.getByText('Ben beat you in First Flight, with 1,751.')).toBeVisible();
  await press(ada, 'Race');
  await expect(ada.getByText('Score to beat: 1,751')).toBeVisible();
  await winHere(ada, OTHER_TWO_STARS);
  await expect(resultCard(ada)).toContainText('Number 2 of 2 in CadetsNext: Ben, 250 ahead.');
});

test('a run from offline is sent once, through a reload, a busy server and two tabs', async ({ person }) => {
  const page = await person();
  await win(page, TWO_STARS);
  await joinBoards(page);
  await page.goto('./#/about');
  await page.goto(`./#/play/${LEVEL}`);
  const context = page.context();
  await context.route('**/api/**', (route) => route.abort());
  await winHere(page, THREE_STARS);
  await expect(resultCard(page)).toContainText('Saved. It goes on the board when the server answers.');
  await page.reload();
  await expect(resultCard(page)).toContainText('Saved.');
  const second = await context.newPage();
  await second.goto('./#/me');
  await expect(second.getByText('1 run is waiting to be sent.')).toBeVisible();

  const statuses = [];
  context.on(
    'response',
    (response) => response.url().endsWith('/api/runs') && statuses.push(response.status()),
  );
  const busy = { status: 503, headers: { 'Retry-After': '1' }, json: { error: 'busy', message: '' } };
  await context.route('**/api/**', (route) => route.continue());
  await context.route('**/api/runs', (route) => route.fulfill(busy), { times: 1 });
  await context.setOffline(true);
  await context.setOffline(false);
  await expect(second.getByText('waiting to be sent')).toBeHidden({ timeout: 60_000 });
  await expect(resultCard(page)).toContainText('Number 1 of 1 on the board');
  await second.goto(`./#/boards/${LEVEL}`);
  await expect(rows(second)).toHaveText([/1,751/]);
  expect(statuses).toEqual([503, 201]);
});

test('a player moves by code and by backup, and deleting them leaves play as it was', {
  tag: '@thorough',
}, async ({ person }) => {
  const [laptop, phone, other] = [await person(), await person(PHONE), await person()];
  await win(laptop, TWO_STARS);
  await joinBoards(laptop);
  await laptop.goto('./#/me');
  const name = await laptop.locator('.identity h2').innerText();
  await press(laptop, 'Add a device');
  const code = await codeIn(laptop.getByRole('dialog'));
  await expectAccessible(laptop);
  await phone.goto(`./#/join/${code}`);
  await press(phone, 'Yes, that is me');
  await expect(phone.getByRole('link', { name })).toBeVisible();
  await other.goto(`./#/join/${code}`);
  await expect(other.getByRole('alert')).toContainText('That code does not work');

  await laptop.goto('./#/settings');
  const backup = await download(laptop, 'Save a backup');
  expect(backup.name).toContain('private');
  await expect(laptop.getByRole('status')).toContainText('holds a secret');
  await loadBackup(other, backup.text);
  await expect(other.getByRole('dialog')).toContainText('Online players1 added');
  await press(other, 'Close');
  await other.goto(`./#/boards/${LEVEL}`);
  await expect(rows(other)).toHaveText([new RegExp(`${name}You`)]);

  await phone.goto('./#/me');
  await expectAccessible(phone);
  expect(JSON.parse((await download(phone, 'Download it all')).text).player.name).toBe(name);
  await press(phone, 'Delete it all');
  await press(phone, 'Delete for ever');
  await expect(phone.getByRole('status')).toContainText('has been deleted');

  await win(laptop, THREE_STARS);
  await laptop.getByRole('link', { name: /does not know you any more/ }).click();
  await press(laptop, 'Start afresh');
  await laptop.goto(`./#/boards/${LEVEL}`);
  await expect(laptop.getByText('Nobody is on this board yet')).toBeVisible();
  await press(laptop, 'Join the boards');
  await press(laptop, 'Join');
  await press(laptop, 'Send');
  await expect(rows(laptop)).toHaveText([/You.*1,751/]);
  await laptop.getByRole('link', { name: /^Watch/ }).click();
  await expect(laptop.getByText('Score checked: 1,751, won')).toBeVisible();
});

test('a short link is made only when asked for, and opens the run', { tag: '@thorough' }, async ({
  person,
}) => {
  const [page, friend] = [await person(), await person()];
  const requests = apiRequests(page);
  await win(page, THREE_STARS);
  await press(page, 'Share');
  await page.getByRole('button', { name: 'Make a short link' }).waitFor();
  expect(requests).toEqual([]);
  await press(page, 'Make a short link');
  const box = page.getByRole('textbox', { name: 'Link' });
  await expect(box).toHaveValue(/#\/s\/[\w-]+$/);
  await friend.goto(`${await box.inputValue()}.`);
  await expect(friend.getByText('Score checked: 1,751, won')).toBeVisible();
  await friend.route('**/api/**', (route) => route.abort());
  await friend.reload();
  await press(friend, 'Try to beat it');
  await expectPhase(friend, 'briefing');

  await page.goto('./#/about');
  await win(page, TWO_STARS);
  await expect(resultCard(page)).toContainText('Put this on the board');
  expect(requests).not.toContain('POST runs');
});

test('a class fills the table live, on a shared Chromebook too, and survives lost devices', {
  tag: '@thorough',
}, async ({ person }) => {
  test.slow();
  const [teacher, chromebook, phone] = [await person(), await person(), await person(PHONE)];
  await start(teacher, 'class', 'Physics 8B', 'Ms Vega');
  await teacher.reload();
  await teacher.getByRole('dialog').getByRole('button', { name: 'Show the code' }).click();
  const teacherCode = await codeIn(teacher.getByRole('dialog'));
  await press(teacher, 'I have it');
  await press(teacher, 'Show the code');
  const code = await codeIn(teacher.getByRole('region', { name: 'How to join' }));
  await join(chromebook, code, 'Ada');
  await phone.goto(`./#/join/${code}`);
  await giveName(phone, ' ada ');
  await expect(phone.getByRole('alert')).toContainText('Somebody here has that name');
  await phone.getByRole('textbox').fill('=Cy');
  await press(phone, 'Join');
  await expect(teacher.locator('.arrivals li')).toHaveText(['Ada', '=Cy']);
  await expectAccessible(teacher);
  await press(teacher, 'Done');
  await press(teacher, 'Set work');
  await press(teacher, 'Toshi Bird');
  await press(teacher, 'Set it');

  const requests = apiRequests(chromebook);
  const tableRow = (page, name) => page.getByRole('row', { name });
  await chromebook.getByRole('link', { name: /First Flight/ }).click();
  await winHere(chromebook, TWO_STARS);
  await expect(resultCard(chromebook)).toContainText('Handed in as Ada.');
  await expect(tableRow(teacher, 'Ada')).toContainText('Won, 1,501');
  await expectAccessible(teacher);

  await typeCode(chromebook, code);
  await press(chromebook, 'I am somebody else');
  await giveName(chromebook, 'Ben');
  await expect(chromebook.getByRole('link', { name: /First Flight/ })).toContainText('Start');
  await expect(chromebook.getByRole('main')).not.toContainText('Ada');
  await expectAccessible(chromebook);
  await chromebook.getByRole('link', { name: /First Flight/ }).click();
  await winHere(chromebook, THREE_STARS);
  await expect(tableRow(teacher, 'Ben')).toContainText('Won, 1,751');
  expect(requests).not.toContain('POST runs');

  const otherComputer = await person();
  await typeCode(otherComputer, teacherCode);
  await press(otherComputer, 'Open my class');
  expect((await download(otherComputer, 'Save CSV')).text).toBe(
    `\uFEFFstudent,First Flight\n"'=Cy",\nAda,passed\nBen,passed\n`,
  );
  await press(otherComputer, 'Ada');
  await press(otherComputer, 'Put back in their seat');
  const wiped = await person();
  const seatCode = await codeIn(otherComputer.getByRole('dialog'));
  await typeCode(chromebook, seatCode);
  await press(chromebook, 'I am Ben');
  await expect(chromebook.getByRole('main')).toContainText(/already in this class as Ben.*Yes, both are me/);
  await typeCode(wiped, seatCode);
  await press(wiped, 'Take my seat');
  await expect(wiped.getByRole('main')).toContainText(/You are in as Ada\..*Won, 1,501/);

  await press(teacher, '=Cy');
  await press(teacher, 'Remove');
  await press(teacher, 'Remove');
  await expect(phone.getByRole('alert')).toContainText('This is not here');
  await tableRow(teacher, 'Ben').getByRole('link').click();
  await expect(teacher.getByText('Score checked: 1,751, won')).toBeVisible();
});

test('a class does a mission and the teacher’s own level, and an offline hand-in arrives later', {
  tag: '@thorough',
}, async ({ person }) => {
  const [teacher, student] = [await person(), await person()];
  const { level } = JSON.parse(readFileSync('src/games/toshi-bird/levels/replays/first-flight.json', 'utf8'));
  const draft = { json: { ...level, name: 'Homework', stagePoints: 600 }, updated: 1, deleted: false };
  const entries = [{ table: 'my-levels', key: 'own', format: 1, value: { own: draft } }];
  await loadBackup(teacher, JSON.stringify({ format: 1, game: 'all', entries }));
  await press(teacher, 'Close');
  await start(teacher, 'class', 'Physics 8B', 'Ms Vega');
  await press(teacher, 'I have it');
  for (const shelf of ['Missions', 'My own']) {
    await press(teacher, 'Set work');
    await press(teacher, shelf);
    await press(teacher, 'Set it');
    await expect(teacher.getByRole('dialog')).toBeHidden();
  }
  await join(student, await codeIn(teacher), 'Ada');

  await student.getByRole('link', { name: /Homework/ }).click();
  await winHere(student, THREE_STARS);
  await student.getByRole('link', { name: 'Back to Physics 8B' }).click();
  await expect(teacher.getByRole('row', { name: 'Ada' })).toContainText('Won, 1,851');

  await student.getByRole('link', { name: /^Mission/ }).click();
  await student.getByRole('button', { name: 'Hand in' }).waitFor();
  await student.route('**/api/**', (route) => route.abort());
  await student.reload();
  await student.getByRole('radio').first().check();
  await press(student, 'Lock in my prediction');
  await press(student, 'Hand in');
  await press(student, 'Hand in to my class');
  await expect(student.getByRole('dialog')).toContainText('Saved. It is handed in when the server answers.');
  await student.unrouteAll();
  await expect(student.getByRole('dialog')).toContainText('Handed in as Ada.', { timeout: 60_000 });
  await teacher.getByRole('link', { name: 'Not passed' }).click();
  await press(teacher, 'Back to the class');
  await teacher.getByRole('group', { name: 'Results of' }).getByRole('button').nth(1).click();
  await expect(teacher.getByText('Passed: 0 of 1.')).toBeVisible();
  await expect(teacher.locator('.class-flag')).toHaveCount(0);
  await expectAccessible(teacher);
});

test('a level is published, found, won, liked, reported, packed and withdrawn', { tag: '@thorough' }, async ({
  person,
}) => {
  test.slow();
  const [maker, player] = [await person(), await person()];
  const { level } = JSON.parse(readFileSync('src/games/toshi-bird/levels/replays/first-flight.json', 'utf8'));
  await maker.goto('./');
  const own = { ...level, name: 'My First Flight', stagePoints: 600 };
  await maker.evaluate((level) => {
    history.pushState({ level }, '', '#/edit/new');
    dispatchEvent(new PopStateEvent('popstate'));
  }, own);
  await press(maker, 'Share');
  await expect(maker.getByRole('button', { name: 'Publish…' })).toBeDisabled();
  await press(maker, 'Close');
  await press(maker, 'Can it be won?');
  await maker.getByText('It can be won: the bot').waitFor();
  await maker
    .getByRole('button', { name: /^(Edit|Back to the editor)/ })
    .first()
    .click();
  await press(maker, 'Share');
  await press(maker, 'Publish…');
  await maker.getByRole('textbox', { name: /What it is about/ }).fill('A <i>tasty</i> start');
  await maker.getByRole('button', { name: 'Publish', exact: true }).dblclick();
  await expect(maker.getByRole('link', { name: 'A remix of First Flight' })).toBeVisible();
  await maker.goto('./#/gallery?shelf=mine');
  await press(maker, 'Make a pack');
  await maker.getByRole('textbox', { name: 'Name of the pack' }).fill('Breakfast');
  await maker.getByRole('combobox', { name: 'Add a level' }).selectOption({ label: own.name });
  await press(maker, 'Publish the pack');
  await expect(maker.locator('ol .level-card')).toHaveText([/1\. My First Flight/]);

  await player.goto('./#/gallery');
  await expect(player.locator('.level-card')).toHaveCount(1);
  await player.getByRole('searchbox').fill('teapot');
  await expect(player.getByText('Nothing has those words.')).toBeVisible();
  await player.getByRole('searchbox').fill('TASTY');
  await player.locator('.level-card .thumbnail.ready').waitFor();
  await expectAccessible(player);
  await player.locator('.level-card').click();
  await expect(player.getByText('A <i>tasty</i> start')).toBeVisible();
  await press(player, 'Play');
  await winHere(player, TWO_STARS);
  await joinBoards(player);
  await player.getByRole('link', { name: /^Number 1/ }).click();
  await press(player, 'Like');
  await expect(player.locator('.item-counts')).toHaveText(/1 like.*1 won/);
  await expect(rows(player)).toHaveText([/1,601/]);
  await expectAccessible(player);
  await press(player, 'Report');
  await press(player, 'Send the report');
  await expect(player.getByText('can now see your report')).toBeVisible();

  await maker.locator('.level-card').click();
  await press(maker, 'Withdraw');
  await press(maker, 'Withdraw it');
  await maker.waitForURL(/shelf=mine/);
  await player.reload();
  await expect(player.getByRole('alert')).toContainText('This is not here');
});
