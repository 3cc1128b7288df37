// Two projects live through one history, and only one of them erases. They must agree on everybody else.

import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { startEngine } from '../api/testing/engine.ts';
import { LOGIN_FORM, MEMBERS } from '../crawl/testing/club.ts';
import { lastOf, warcResponse, writeFiles } from '../intake/testing/files.ts';
import { erasureCount } from '../store/erasure/erased.ts';
import { answer } from '../visit/testing/server.ts';
import { serveTalkingClub, startAnalyst } from './testing/club.ts';

const member = fc.constantFrom(...Object.keys(MEMBERS));
const step = (kind, fields = {}) => fc.record({ kind: fc.constant(kind), ...fields }, { noNullPrototype: true });
/** `killAt` is the commit after which the program dies. */
const erasure = step('erase', {
  who: fc.constantFrom('anna', 'chara', 'fotis'),
  killAt: fc.option(fc.nat(4), { freq: 2 }),
});
const event = fc.oneof(
  step('befriend', { who: member, whom: member }),
  step('post', { who: member, whom: member }),
  step('outage', { as: fc.constantFrom('login', 'error', 'notice') }),
  step('import', { who: member }),
  step('note', { who: member, whom: member }),
  step('tag', { who: member }),
  step('reject', { who: member }),
  step('check'),
  step('reread'),
  step('kill'),
  erasure,
);
const history = fc.tuple(fc.array(event, { maxLength: 2 }), erasure, fc.array(event, { minLength: 3, maxLength: 5 }));

async function liveThrough(events, engines, run) {
  const club = await serveTalkingClub();
  const both = await Promise.all(engines.map((started) => startAnalyst(club, started, `run ${run}`)));
  const [eraser, keeper] = both;
  const erased = [];
  const each = (action) => Promise.all(both.map(action));
  const decide = (who, decision) => erased.includes(who) || each(({ api }) => api.decisions.make(decision));
  let kills = 0;
  const leaveAsKilled = async () => {
    const left = join(eraser.folder, `run ${run}, kill ${kills++}`);
    await cp(eraser.engine.workspace.project.folder, left, {
      recursive: true,
      filter: (path) => !/lock|search/.test(path.split(/[\\/]/).at(-1)),
    });
    return left;
  };
  const check = () => each((one) => one.refresh());
  const actions = {
    check,
    befriend({ who, whom }) {
      club.friends[who] = [...new Set([...club.friends[who], whom])].filter((id) => id !== who);
      return check();
    },
    post({ who, whom }) {
      const posts = club.threads['/forum/2']();
      const words = `Game ${posts.length} went to ${MEMBERS[whom]} after a long evening of play.`;
      club.threads['/forum/2'] = () => [...posts, [who, words]];
      return check();
    },
    async outage({ as }) {
      const pages = { login: LOGIN_FORM, error: answer(500), notice: '<h1>Down for maintenance</h1>' };
      club.instead = () => pages[as];
      await check();
      club.instead = club.threadAt;
    },
    async import({ who }) {
      const pages = [
        warcResponse(club.urlOf(who), await (await fetch(club.urlOf(who))).text()),
        warcResponse(`${club.origin}/forum/1`, club.threadAt('/forum/1')),
      ];
      const paths = await writeFiles(eraser.folder, { 'old.warc': Buffer.concat(pages) });
      await each(({ api }) => lastOf(api.intake.importPaths({ paths })));
    },
    // What the analyst types after an erasure is their own doing.
    note: ({ who, whom }) =>
      erased.includes(whom) || decide(who, { kind: 'note', account: club.urlOf(who), text: `Knows ${MEMBERS[whom]}` }),
    tag: ({ who }) => decide(who, { kind: 'tag', accounts: [club.urlOf(who)], tag: 'board' }),
    reject: ({ who }) => decide(who, { kind: 'reject-person', accounts: [club.urlOf(who)] }),
    reread: () => each(({ api }) => lastOf(api.intake.extractEverything())),
    async kill() {
      await eraser.engine.workspace.project.saved();
      await eraser.engine.openProject(await leaveAsKilled(), 'write');
    },
    async erase({ who, killAt }) {
      if (erased.includes(who)) return expect(eraser.erase(who)).rejects.toMatchObject({ code: 'already-erased' });
      const { project } = eraser.engine.workspace;
      const [saved, before] = [project.saved, erasureCount(project.database)];
      let [commits, left] = [0, null];
      project.saved = async () => {
        const hasBegun = erasureCount(project.database) > before;
        await saved.call(project);
        if (hasBegun && commits++ === killAt) left = await leaveAsKilled();
      };
      await eraser.erase(who);
      project.saved = saved;
      erased.push(who);
      if (left) await eraser.engine.openProject(left, 'write');
    },
  };
  await each((one) => one.crawl());
  for (const next of events) {
    await actions[next.kind](next);
    expect(await eraser.facts()).toEqual(await keeper.facts(erased));
    expect(await eraser.traces(erased.flatMap((id) => [MEMBERS[id].split(' ')[1], `members/${id}`]))).toEqual([]);
  }
}

test('in any history, an erased person never returns and nobody else loses a fact', { timeout: 600_000 }, async () => {
  const engines = [await startEngine(), await startEngine()];
  let run = 0;
  const property = fc.asyncProperty(history, (events) => liveThrough(events.flat(), engines, run++));
  await fc.assert(property, { seed: 14, numRuns: 4, endOnFailure: true });
});
