import fc from 'fast-check';
import { expect, test } from 'vitest';
import { localKey } from '../../model/pages/claims.ts';
import { openProject } from '../../store/testing/projects.ts';
import { Network } from '../network.ts';
import { account, profile, storeAll } from '../testing/claims.ts';

// Few addresses, names and values, so that they collide.
const ADDRESSES = [
  'a.example/',
  'a.example/anna',
  'www.a.example/anna',
  'a.example/zoe',
  'b.example/',
  'b.example/foaf.rdf',
  'c.example/me',
].map((rest) => `https://${rest}`);
const address = fc.constantFrom(...ADDRESSES);
const name = fc.constantFrom('Άννα', 'Anna', 'Ζωή', 'Tom');
const sometimes = (model) => fc.record(model, { requiredKeys: [], noNullPrototype: true });
const traits = fc.record({
  values: sometimes({ name }),
  identifiers: sometimes({ mbox: fc.constantFrom('m1', 'm2', 'm3'), homepage: address, document: address }),
});
const accountAt = (key, { values, identifiers }) => account(key, values, { identifiers });

function pageAt(url) {
  const owned = fc.record({
    owner: fc.oneof({ arbitrary: fc.constant(url), weight: 3 }, address),
    own: traits,
    friends: fc.uniqueArray(
      fc.tuple(
        fc.oneof(
          address,
          name.map((one) => localKey(url, one)),
        ),
        traits,
      ),
      { maxLength: 3, selector: ([key]) => key },
    ),
    more: sometimes({
      same: fc.subarray(ADDRESSES, { maxLength: 2 }),
      sameKind: fc.constantFrom('moved-to', 'same-profile'),
      canonical: address,
    }),
  });
  const page = owned.map(({ owner, own, friends, more }) =>
    profile(accountAt(owner, own), {
      url,
      friends: friends.filter(([key]) => key !== owner).map((friend) => accountAt(...friend)),
      ...more,
    }),
  );
  return fc.oneof(
    { arbitrary: page, weight: 5 },
    address.map((redirect) => ({ url, redirect })),
  );
}

const decision = fc.record({ kind: fc.constantFrom('merge', 'not-same'), accounts: fc.tuple(address, address) });
const orders = fc
  .tuple(...ADDRESSES.map(pageAt))
  .chain((pages) => fc.tuple(fc.constant(pages), fc.shuffledSubarray(pages, { minLength: pages.length })));

async function outcomeOf(pages, decisions, derivesOnTheWay) {
  const project = await openProject();
  const network = new Network(project.database, () => {});
  for (const page of pages) {
    await storeAll(project, [page]);
    if (derivesOnTheWay) await network.graph();
  }
  await storeAll(project, [], decisions);
  const { graph, structure } = await network.current();
  const suggestions = (await structure.suggestions()).map(({ nodes, hints }) => [
    nodes,
    hints.map(({ reason }) => reason),
  ]);
  await project.close();
  return { people: graph.people, ties: graph.ties, suggestions };
}

test('the graph depends neither on the order of pages nor on when it was last derived', () =>
  fc.assert(
    fc.asyncProperty(orders, fc.array(decision, { maxLength: 2 }), async ([pages, shuffled], decisions) => {
      expect(await outcomeOf(shuffled, decisions, true)).toEqual(await outcomeOf(pages, decisions, false));
    }),
    { seed: 4, numRuns: 25 },
  ));
