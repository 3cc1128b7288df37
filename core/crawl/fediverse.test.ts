import { expect, test } from 'vitest';
import { answer } from '../visit/testing/server.ts';
import { serve } from '../visit/testing/site.ts';
import { openHarvest } from './testing/harvest.ts';

/** Anna's followers come two to a page, without end. The first of them is not discoverable. */
async function startServer() {
  const json = (body) => answer(200, { 'content-type': 'application/activity+json' }, JSON.stringify(body));
  const site = await serve((path) => {
    const at = (rest) => site.origin + rest;
    const [, part, name] = path.split('/');
    const page = Number(name);
    if (part === '.well-known') {
      return json({
        subject: 'acct:anna',
        links: [{ rel: 'self', type: 'application/activity+json', href: at('/users/anna') }],
      });
    }
    if (part === 'followers') {
      const orderedItems = [at(`/users/a${page}`), at(`/users/b${page}`)];
      return json({ type: 'OrderedCollectionPage', orderedItems, next: at(`/followers/${page + 1}`) });
    }
    const followers = name === 'anna' ? at('/followers/1') : undefined;
    const actor = { type: 'Person', id: at(path), name: `Name ${name}`, discoverable: name !== 'a1', followers };
    return part === 'users' ? json(actor) : undefined;
  });
  return { site, seeds: [`${site.origin}/.well-known/webfinger?resource=acct%3Aanna`] };
}

test('a list stops at its cap, and an undiscoverable account is left out until it is included', async () => {
  const { site, seeds } = await startServer();
  const { crawl, fateOf, project } = await openHarvest();
  const held = () => ({
    names: project.database.value(`SELECT count(*) FROM attribute_claims WHERE value = 'Name a1'`),
    copies: project.database.value(
      `SELECT count(segment_id) FROM versions JOIN pages ON pages.id = page_id WHERE url LIKE '%/a1'`,
    ),
  });
  expect(await crawl(seeds, { maxPeoplePerList: 4 })).toMatchObject({ ties: 4, optedOut: 1 });
  expect(fateOf(`${site.origin}/followers/3`)).toBe('list-cap');
  expect(held()).toEqual({ names: 0, copies: 0 });
  expect(site.requests.at(-1).headers.accept).toMatch(/^application\/activity\+json/);
  expect(await crawl([], { maxPeoplePerList: 6, includeOptedOut: true })).toMatchObject({ ties: 6, optedOut: 0 });
  expect(held()).toEqual({ names: 1, copies: 1 });
});
