import { describe, expect, test } from 'vitest';
import { extract } from '../extract.ts';
import { BUILDERS } from './testing/builders.ts';
import { DIRECTORIES } from './testing/directories.ts';
import { FORUMS } from './testing/forums.ts';
import { NETWORKS } from './testing/networks.ts';
import { ODDITIES } from './testing/oddities.ts';
import { mined, PEOPLE } from './testing/page.ts';
import { SITES } from './testing/sites.ts';
import { ADDRESSES, FIELDS, HEADINGS } from './testing/spellings.ts';
import { TRAPS } from './testing/traps.ts';

describe.each(
  Object.entries({
    forums: FORUMS,
    networks: NETWORKS,
    sites: SITES,
    oddities: ODDITIES,
    builders: BUILDERS,
    directories: DIRECTORIES,
    traps: TRAPS,
    addresses: ADDRESSES,
    headings: HEADINGS,
    fields: FIELDS,
  }),
)('%s', (_, layouts) => {
  test.each(Object.entries(layouts))('%s', async (_name, layout) => {
    const { url, html, owner = null, people, count = 5, tie, named, fields = {} } = layout;
    const found = await mined(url, html);
    const listed = people ? PEOPLE.slice(0, count) : [];
    expect({
      owner: found.owner,
      people: found.people.toSorted(),
      ties: found.ties.toSorted(),
      names: named && found.names,
      fields: Object.fromEntries(Object.keys(fields).map((name) => [name, found.fields[name]])),
      obstacle: found.findings.obstacle,
    }).toEqual({
      owner,
      people: listed.map((one) => people(one)).sort(),
      ties: tie ? listed.map((one) => `${typeof tie === 'string' ? tie : tie(one)} ${people(one)}`).sort() : [],
      names: named && listed.map((one) => one[named]),
      fields,
      obstacle: null,
    });
    // A crawl asks for no tables, and must come to the same claims.
    expect(await extract(found.source, { tables: false })).toEqual({ ...found.findings, tables: [] });
  });
});
