import { describe, expect, test } from 'vitest';
import { SOFTWARE, serveFediverse } from './testing/fediverse.ts';
import { openHarvest } from './testing/harvest.ts';

const FANS = Array.from({ length: 13 }, (_, number) => `fan${number}`);
const FOLLOWS = [...FANS.map((fan) => [fan, 'anna']), ['anna', 'fan0'], ['fan12', 'fan3']];

describe.each(Object.entries(SOFTWARE))('on %s', (_, software) => {
  test.each([
    ['a profile’s address', (site) => site.profileOf('anna')],
    ['a short address', (site) => `${site.origin}/${software === SOFTWARE.Akkoma ? '' : '@'}anna`],
    ['an actor’s id', (site) => site.idOf('anna')],
    ['a handle', (site) => site.handleOf('anna')],
  ])('%s gives every tie, and no address is asked for more than twice', async (_, seedOf) => {
    const site = await serveFediverse(software, FOLLOWS);
    const { crawl } = await openHarvest();
    expect(await crawl([seedOf(site)])).toMatchObject({ ties: FOLLOWS.length, queued: 0 });
    const paths = site.paths();
    expect(paths.length - new Set(paths).size).toBeLessThanOrEqual(1);
  });

  test('a list stops at its cap', async () => {
    const site = await serveFediverse(software, FOLLOWS);
    const { crawl, outcomeOf } = await openHarvest();
    await crawl([site.handleOf('anna')], { maxPeoplePerList: 4 });
    expect(outcomeOf(`${site.idOf('anna')}/followers?page=2`)).toBe('list-cap');
  });

  test('nothing is kept of an undiscoverable account or its page, until such accounts are included', async () => {
    const site = await serveFediverse(software, [['anna', 'nikos']], ['anna']);
    const { crawl, outcomeOf, project } = await openHarvest();
    const held = () =>
      project.database.get(`SELECT count(segment_id) AS copies, total(title <> '') AS titles,
        (SELECT count(*) FROM attribute_claims) + (SELECT count(*) FROM same_as_claims) AS claims FROM versions`);
    expect(await crawl([site.profileOf('anna')], { scope: 'sites' })).toMatchObject({ ties: 0, optedOut: 1 });
    expect(held()).toEqual({ copies: 0, titles: 0, claims: 0 });
    expect(outcomeOf(`${site.origin}/elsewhere/anna`)).toBeUndefined();
    expect(await crawl([], { includeOptedOut: true })).toMatchObject({ ties: 1, optedOut: 0 });
    const copy = 'SELECT segment_id FROM pages JOIN versions ON versions.id = version_id WHERE url = ?';
    expect(project.database.value(copy, [site.profileOf('anna')])).toBe(1);
  });
});
