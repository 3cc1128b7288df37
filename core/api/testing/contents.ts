import { createHash } from 'node:crypto';
import { pseudonymsOf } from '../../export/pseudonyms.ts';
import { decisionsInForce, nextToRedo } from '../../store/decisions/decisions.ts';
import { erasedAddresses } from '../../store/erasure/erased.ts';
import { loadSource } from '../../store/pages/versions.ts';

const ERASED_ADDRESS = 'https://ergastirio.example/people/xenia-thymaropoulou';

/** Something of everything that a project holds, as plain data. */
export async function contentsOf({ project, network, search }, api) {
  const { database, archive } = project;
  const { people, ties } = await network.graph();
  const bodies = createHash('sha256');
  for (const [id] of database.rows('SELECT id FROM versions ORDER BY id')) {
    bodies.update((await loadSource(database, archive, id))?.body ?? 'no copy');
  }
  await search.complete();
  const { pages, queued, failed, skipped } = await api.harvest.status();
  const { scope, maxPages } = await api.harvest.settings();
  return {
    people: people.map(({ id, label, tags, notes }) => [id, label, ...tags, notes[0]?.text ?? ''].join(' | ')),
    ties: ties.map(({ from, kind, to }) => `${from} ${kind} ${to}`),
    decisions: decisionsInForce(database).map(({ decision }) => decision.kind),
    toRedo: nextToRedo(database)?.decision.kind,
    seeds: await api.harvest.seeds(),
    harvest: { pages, queued, failed, skipped, scope, maxPages },
    bodies: bodies.digest('hex'),
    searchable: (await search.versions({ text: 'site:ergastirio.example' })).length,
    pseudonym: pseudonymsOf(database)('anybody').id,
    remembersErased: erasedAddresses(database).has(ERASED_ADDRESS),
  };
}
