import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { serveTalkingClub, startAnalyst } from '../../privacy/testing/club.ts';

async function start() {
  const club = await serveTalkingClub();
  const analyst = await startAnalyst(club);
  const { api, folder } = analyst;
  await expect(api.audit.draw({ subject: 'facts', size: 50, seed: 1 })).rejects.toThrow('nothing to draw');
  await analyst.crawl();
  const questions = async (subject) => {
    const ask = subject === 'facts' ? api.audit.fact : api.audit.page;
    const { items } = (await api.audit.results())[subject];
    return Promise.all(items.map(async ({ id }) => ({ id, ...(await ask({ id })) })));
  };
  const note = async (language = 'en') => {
    const { delivery } = await api.exports.save({ format: 'methods', language });
    return readFile(delivery.path, 'utf8');
  };
  return { ...analyst, club, questions, note, project: join(folder, 'club') };
}

const named = ({ person, tie }) => person?.id ?? `${tie.from} ${tie.kind} ${tie.to}`;

test('a seeded sample is judged, resumed, stated in the methods note, and put out of date by a change', async () => {
  const { api, engine, project, questions, note } = await start();
  const drawn = async (seed) => {
    await api.audit.draw({ subject: 'facts', size: 10, seed });
    return questions('facts');
  };
  const [first, other, again] = [await drawn(7), await drawn(8), await drawn(7)];
  expect(again.map(named)).toEqual(first.map(named));
  expect(other.map(named)).not.toEqual(first.map(named));
  expect(new Set(again.map(named)).size).toBe(10);
  for (const { exhibits } of again) expect(exhibits[0].marks).not.toEqual([]);
  expect(await note()).not.toContain('Audit');

  const verdicts = ['wrong', 'right', 'right', 'right', 'unsure', 'right'];
  for (const [at, verdict] of verdicts.entries()) await api.audit.judgeFact({ id: again[at].id, verdict });
  await engine.closeProject();
  await engine.openProject(project, 'write');
  const { facts } = await api.audit.results();
  expect(facts.items.map(({ verdict }) => verdict)).toEqual([...verdicts, null, null, null, null]);
  expect(await note()).toMatch(/judged 6 of a random sample of 10, .* seed 7\. .* sample number 3\./);
  expect(await note()).toMatch(
    /Precision of people: 75% \(95% interval \d+% to \d+%\)\. 3 right, 1 wrong and 1 unsure/,
  );
  expect(await note()).toMatch(/Appendix.*\nAudit of people and ties\n- .*: \d right/s);
  expect(await note('el')).toMatch(/έκρινε 6 από τυχαίο δείγμα μεγέθους 10, .* Ακρίβεια ατόμων: 75%.* Wilson/);

  const accounts = [again[0].person.id];
  await api.decisions.make({ kind: 'tag', accounts, tag: 'doubtful' });
  expect(await note()).not.toContain('Out of date');
  await api.decisions.make({ kind: 'reject-person', accounts });
  expect(await note()).toMatch(/Out of date.*Precision of people: 75%/s);
  expect(await api.audit.fact({ id: again[0].id })).toBeNull();
  await api.decisions.undo();
  expect(await note()).not.toContain('Out of date');
});

test('random pages give the share of their people who were found', async () => {
  const { api, questions, note } = await start();
  await api.audit.draw({ subject: 'pages', size: 100, seed: 1 });
  const pages = await questions('pages');
  const thread = pages.find(({ exhibit }) => exhibit.sighting.url.endsWith('/forum/1'));
  expect(thread.people).toHaveLength(4);
  await api.audit.judgePage({ id: thread.id, missed: 1 });
  await api.audit.judgePage({ id: pages.find((page) => page !== thread).id, missed: null });
  expect(await note()).toMatch(/Recall of people: 80% .* 4 found and 1 missed on 1 page, .*unsure of 1 more/);
});

test('erasing somebody, or deleting their site, takes out every answer about them', async () => {
  const { api, engine, club, erase, traces, questions } = await start();
  await api.audit.draw({ subject: 'facts', size: 1000, seed: 1 });
  await api.audit.draw({ subject: 'pages', size: 1000, seed: 1 });
  const [facts, pages] = [await questions('facts'), await questions('pages')];
  for (const { id } of facts) await api.audit.judgeFact({ id, verdict: 'right' });
  for (const { id } of pages) await api.audit.judgePage({ id, missed: 0 });
  const anna = club.urlOf('anna');
  await erase('anna');

  const { database } = engine.workspace.project;
  const left = (table) => database.rows(`SELECT id FROM ${table}`).flat();
  const ofOthers = facts.filter((fact) => !named(fact).includes(anna));
  expect(ofOthers.length).toBeLessThan(facts.length);
  expect(left('audited_facts')).toEqual(ofOthers.map(({ id }) => id));
  const showingHer = pages.filter(({ people }) => people.some(({ id }) => id === anna));
  expect(showingHer.filter(({ id }) => left('audited_pages').includes(id))).toEqual([]);
  expect(database.rows('SELECT digest FROM audits').flat()).toEqual([null, null]);
  expect(await traces(['Vlachou', 'members/anna'])).toEqual([]);
  expect((await api.audit.results()).facts.isOutOfDate).toBe(true);

  await api.deletion.site({ site: club.origin });
  expect([left('audited_facts'), left('audited_pages')]).toEqual([[], []]);
});
