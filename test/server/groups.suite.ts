import { expect, it } from 'vitest';
import { dayAt } from '../../src/core/daily.ts';
import { makeHandIn, writeHandIn } from '../../src/games/missions.ts';
import { betterRun } from '../../src/platform/storage/records.ts';
import { attemptAt, missionOf } from '../mission-solutions.ts';
import { newGroup, newPlayer, newPlayers } from './client.ts';
import {
  asJson,
  ENDLESS,
  homeMade,
  mashed,
  nextWin,
  ONE_SHOT,
  replayOf,
  sending,
  solutionOf,
} from './runs.ts';

export const MISSION = 'cannon';
export const MISS = 1.5;

export function handInAt(seed, slip = 1, scene = missionOf(MISSION)) {
  return JSON.parse(
    writeHandIn(makeHandIn(scene, 'Typed Name', attemptAt(MISSION, seed, slip, scene), true)),
  );
}

export function groupTests({ server }) {
  it('lets an owner close a group, remove a member and change the code', async () => {
    const [owner, member, late] = await newPlayers(server, 3);
    const { id, code, params } = await newGroup('friends', owner, member);
    const join = (who, typed = code) =>
      who.outcome('joinGroup', { body: { code: typed, name: ' Sam\u202e\n Two ' } });
    expect([await join(member), (await member.group({ params })).myName]).toEqual([200, 'Member 1']);
    await owner.changeGroup({ params, body: { closed: true } });
    expect(await join(late)).toBe('group-closed');
    await owner.changeGroup({ params, body: { closed: false } });
    await owner.removeMember({ params: { ...params, player: member.id } });
    expect(await join(member)).toBe('removed');
    const renewed = await owner.changeCode({ params });
    expect([await join(late), await join(member, renewed.code)]).toEqual(['unknown-code', 200]);
    expect(await member.myGroups()).toEqual({
      groups: [
        { id, name: 'The Rockets', kind: 'friends', isOwner: false, myName: 'Sam Two', memberCount: 2 },
      ],
    });
  });

  it("adds up standings over a campaign and the week's dailies", async () => {
    const [ada, bo, idle] = await newPlayers(server, 3);
    const { params } = await newGroup('friends', ada, bo, idle);
    const win = nextWin();
    await bo.sendRun(sending(ONE_SHOT, win));
    const runs = [40, 300].map((ticks) => mashed(ENDLESS, { seed: dayAt(Date.now()), ticks }));
    const better = betterRun(...runs);
    await bo.sendRun(
      sending(
        ENDLESS,
        runs.find((run) => run !== better),
        { daily: true },
      ),
    );
    await ada.sendRun(sending(ENDLESS, better, { daily: true }));
    const { campaigns, week } = await idle.standings({ params });
    expect(campaigns.find(({ game }) => game === 'toshi-bird').rows).toMatchObject([
      { rank: 1, player: { name: 'Member 1' }, won: 1, stars: 3, score: win.result.score },
      { rank: 2, won: 0 },
      { rank: 2, won: 0 },
    ]);
    expect(week.rows.map(({ player, played, points }) => [player.id, played, points])).toEqual([
      [ada.id, 1, 2],
      [bo.id, 1, 1],
      [idle.id, 0, 0],
    ]);
  });

  async function newClass(count, set) {
    const [teacher, ...students] = await newPlayers(server, 1 + count, { listed: false });
    const group = await newGroup('class', teacher, ...students);
    const { id } = await teacher.assign({ params: group.params, body: set });
    const params = { ...group.params, assignment: id };
    const seedOf = async (who) => (await who.assignments({ params })).assignments[0].seed;
    return {
      ...group,
      teacher,
      students,
      params,
      seedOf,
      handIn: (who, document) => who.handIn({ params, body: { document } }),
    };
  }

  it("marks a mission on each student's own numbers, and shows the table to the teacher only", async () => {
    const { teacher, students, params, seedOf, handIn } = await newClass(3, { level: `lab/${MISSION}` });
    const [ada, bo, copier] = students;
    const { version } = await teacher.classTable({ params });
    expect(await teacher.classTable({ params, query: { since: version } })).toEqual({ version });
    const pass = handInAt(await seedOf(ada));
    await handIn(ada, pass);
    await handIn(bo, handInAt(await seedOf(bo), MISS));
    await handIn(copier, handInAt((await seedOf(copier)) + 1, MISS));
    await handIn(ada, handInAt(await seedOf(ada), MISS));
    const { table } = await teacher.classTable({ params, query: { since: version } });
    expect(
      table.handIns.map(({ passed, sent, mark }) => [
        mark.student,
        passed,
        sent,
        mark.claims.seed === mark.attempt.seed,
      ]),
    ).toEqual([
      ['Member 1', true, 2, true],
      ['Member 2', false, 1, true],
      ['Member 3', false, 1, false],
    ]);
    expect(await teacher.handedIn({ params: { ...params, handIn: table.handIns[0].id } })).toEqual({
      ...pass,
      student: 'Member 1',
    });

    await ada.sendRun(sending(ONE_SHOT, nextWin()));
    const board = { params: { ...params, level: ONE_SHOT }, query: { group: params.group } };
    const seenBy = async (who) =>
      JSON.stringify(
        await Promise.all(
          ['group', 'classTable', 'assignments', 'standings', 'board'].map((name) => who[name](board)),
        ),
      );
    expect(await seenBy(bo)).not.toMatch(new RegExp(`Member [13]|${ada.id}|"code"`));
    expect((await teacher.board(board)).total).toBe(1);
  });

  it("keeps each student's best run of a level, and flags copies and the bot's", async () => {
    const { teacher, students, params, handIn } = await newClass(3, { level: ONE_SHOT });
    const [best, worse] = [nextWin(), nextWin()];
    await handIn(students[0], replayOf(best));
    expect(await students[0].outcome('handIn', { params, body: { document: replayOf(best) } })).toBe(200);
    expect(await handIn(students[0], replayOf(worse))).toMatchObject({
      sent: 2,
      run: { ticks: best.result.ticks },
    });
    expect((await handIn(students[1], replayOf(best))).sameAs).toEqual([]);
    await handIn(
      students[2],
      replayOf({ ...solutionOf(ONE_SHOT), maker: { kind: 'player' }, assisted: true }),
    );
    expect(
      await students[2].outcome('handIn', { params, body: { document: replayOf(nextWin({ width: 1999 })) } }),
    ).toBe('wrong-level');
    expect((await teacher.classTable({ params })).table.handIns).toMatchObject([
      { passed: true, sameAs: [{ name: 'Member 2' }], byBot: false },
      { passed: true, sameAs: [{ name: 'Member 1' }], byBot: false },
      { passed: true, sameAs: [], byBot: true, run: { assisted: true } },
    ]);
    expect(await students[0].rank({ params: { level: ONE_SHOT } })).toMatchObject({ rank: null });
  });

  it("sets a teacher's own level without its proof, and no scene without a goal", async () => {
    const level = homeMade('Homework', { width: 1999 });
    const { teacher, students, params, handIn } = await newClass(1, { document: level.document });
    expect(await students[0].assignedLevel({ params })).toEqual(
      asJson({ kind: 'level', level: level.proof.level }),
    );
    expect((await handIn(students[0], replayOf(level.win()))).passed).toBe(true);
    expect(await teacher.outcome('assign', { params, body: { level: 'lab/planets' } })).toBe('wrong-level');
  });

  it('puts a student back in their seat, with their work and their numbers', async () => {
    const { teacher, students, code, params, seedOf, handIn } = await newClass(1, {
      level: `lab/${MISSION}`,
    });
    const [lost] = students;
    const seed = await seedOf(lost);
    await handIn(lost, handInAt(seed));
    const again = await newPlayer(server);
    expect(await again.outcome('joinGroup', { body: { code, name: 'member  1' } })).toBe('name-taken');
    await again.joinGroup({ body: { code, name: 'Member 1 again' } });
    await handIn(again, handInAt(await seedOf(again), MISS));
    const body = await teacher.makeSeatCode({ params: { ...params, player: lost.id } });
    expect(await again.lookUpCode({ body })).toMatchObject({ kind: 'seat', name: 'Member 1' });
    expect([
      await teacher.outcome('joinGroup', { body }),
      await again.outcome('addDevice', { body }),
    ]).toEqual(['not-a-student', 'unknown-code']);
    await again.joinGroup({ body });
    expect((await teacher.classTable({ params })).table).toMatchObject({
      students: [{ id: again.id, name: 'Member 1' }],
      handIns: [{ passed: true }],
    });
    expect(await seedOf(again)).toBe(seed);
    expect([await lost.outcome('group', { params }), await lost.outcome('joinGroup', { body })]).toEqual([
      'not-found',
      'unknown-code',
    ]);
  });

  it('gives a teacher the class back on another computer, and never hands it to a student', async () => {
    const { teacher, students, teacherCode, params } = await newClass(1, { level: ONE_SHOT });
    expect(await teacher.outcome('removeMember', { params: { ...params, player: teacher.id } })).toBe(
      'bad-request',
    );
    const [atHome, finder] = await newPlayers(server, 2);
    await atHome.joinGroup({ body: { code: teacherCode } });
    expect((await atHome.classTable({ params })).table.students).toEqual([
      { id: students[0].id, name: 'Member 1' },
    ]);
    await atHome.changeTeacherCode({ params });
    expect(await finder.outcome('joinGroup', { body: { code: teacherCode } })).toBe('unknown-code');
    await teacher.deleteMe();
    expect(await students[0].group({ params })).toMatchObject({ isOwner: false });
    await atHome.deleteMe();
    expect(await students[0].myGroups()).toEqual({ groups: [] });
  });
}
