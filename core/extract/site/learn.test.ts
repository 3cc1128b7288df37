import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { framed, PEOPLE, PROSE } from '../social/testing/page.ts';
import { learnSite } from './learn.ts';
import { CLUB, cards, club, forEach, friendsOf, readSite } from './testing/club.ts';

const NAMES = PEOPLE.map(({ name }) => name).sort();
const sailor = ({ handle }) => `/sailors/${handle}`;
const tiesOf = (pathOf, kind, others = friendsOf) =>
  PEOPLE.flatMap((one) => others(one).map((other) => `${pathOf(one)} ${kind} ${pathOf(other)}`)).sort();

describe('profiles', () => {
  test.each([
    ['an unknown word', sailor],
    ['a number in the query', ({ id }) => `/show.cgi?what=skipper&nr=${id}`],
    ['a slug before a number', ({ id, slug }) => `/${slug}-s${id}.html`],
    ['a number and a slug', ({ id, slug }) => `/crew/${id}/${slug}`],
    ['a host each', ({ slug }) => `https://${slug}.club.example/`],
  ])('are the pages that people are linked by, under %s', async (_, pathOf) => {
    const { people, names, at } = await readSite(club(pathOf));
    expect(people).toEqual(PEOPLE.map(pathOf).sort());
    expect(names).toEqual(NAMES);
    expect(at(pathOf(PEOPLE[2])).owner).toBe(new URL(pathOf(PEOPLE[2]), CLUB).href);
  });

  test('at bare addresses are told from the site’s other pages by their template', async () => {
    const about = (title) =>
      `<title>Harbour Club | Aboard: ${title}</title><table><tr><td><p>${PROSE}</p></td></tr></table>`;
    const pathOf = ({ handle }) => `/${handle}`;
    const { people } = await readSite({ ...club(pathOf), '/tides': about('Tides'), '/moorings': about('Moorings') });
    expect(people).toEqual(PEOPLE.map(pathOf).sort());
  });

  test('are not made by an address alone: articles, feeds and tabs are nobody new', async () => {
    const article = (title) => framed(`${title} | Harbour Club`, `<h1>${title}</h1><p>${PROSE}</p>`);
    const { people, names } = await readSite({
      ...club(sailor),
      '/profiles/spring-regatta': article('Spring Regatta'),
      '/profiles/new-pontoon': article('New Pontoon'),
      '/people/wanted': article('Hands Wanted'),
      ...forEach(
        (one) => `${sailor(one)}/medals`,
        (one) => article(`Medals won by ${one.name}`),
      ),
      ...forEach(
        ({ handle }) => `/author/${handle}`,
        () => article('Nothing here'),
      ),
      ...forEach(
        ({ handle }) => `/author/${handle}/feed`,
        ({ name }) => `<?xml version="1.0"?><rss version="2.0"><channel><title>${name}</title></channel></rss>`,
      ),
    });
    expect(people).toEqual(PEOPLE.map(sailor).sort());
    expect(names).toEqual(NAMES);
  });

  test('are not the pages that titles link to', async () => {
    const logs = PEOPLE.map((one) => ({ ...one, name: `${one.name} Sails Round The Cape` }));
    const pages = {
      '/members': framed('Members', `<h1>Members</h1>${cards(logs, ({ slug }) => `/user/${slug}`)}`),
      '/': framed('Club', ''),
    };
    expect((await readSite(pages)).model?.profiles ?? []).toEqual([]);
  });

  test('are not the pages of a pattern that has many addresses for one name', async () => {
    const letters = [...PEOPLE, ...PEOPLE, ...PEOPLE].map((one, at) => ({ ...one, id: at }));
    const pathOf = ({ id }) => `/letters/${id}.html`;
    const { model } = await readSite({
      '/by-sender': framed('Letters', cards(letters, pathOf)),
      '/': framed('Club', ''),
    });
    expect(model?.profiles ?? []).toEqual([]);
  });
});

describe('the site’s own text', () => {
  test('is no name, where the page shows no other', async () => {
    const pathOf = ({ handle }) => `/user/${handle}`;
    const shut = () => framed('Harbour Club', '<h1>Harbour Club</h1><h2>Nothing here</h2>');
    const { names } = await readSite({ ...club(pathOf), ...forEach(pathOf, shut) });
    expect(names).toEqual(NAMES);
  });

  test('and a notice at a profile’s address make nobody', async () => {
    const { people, names } = await readSite({
      ...club(sailor),
      '/sailors/struck-off': framed('Join the Crew', `<h1>Join the Crew</h1><p>${PROSE}</p>`),
    });
    expect(people).toEqual(PEOPLE.map(sailor).sort());
    expect(names).toEqual(NAMES);
  });

  test('is no field', async () => {
    const fields = ({ id }) => `<dl><dt>Phone</dt><dd>210 555 0100</dd><dt>Joined</dt><dd>May ${1900 + id}</dd></dl>`;
    const { at } = await readSite(club(sailor, fields));
    expect(at(sailor(PEOPLE[0])).accounts[0].attributes.map(({ name }) => name)).toEqual(['name', 'joined']);
  });

  test('is nobody’s list', async () => {
    const { ties } = await readSite(
      club(sailor, () => `<h2>Friends of the club</h2>${cards(PEOPLE.slice(0, 3), sailor)}`),
    );
    expect(ties).toEqual([]);
  });
});

describe('the same list on each profile', () => {
  const tab = (word, listed) => (one) =>
    framed(`Harbour Club | ${one.name}`, `<h1>${one.name}</h1><h2>${word}</h2>${cards(listed(one), sailor)}`);

  test.each([
    ['after the owner', (one) => `${sailor(one)}/shipmates`],
    ['before the owner', ({ handle }) => `/shipmates/${handle}`],
    ['with the owner in the query', ({ handle }) => `/deck.php?view=shipmates&whose=${handle}`],
  ])('is friends if it is returned, under an unknown word %s', async (_, pathOf) => {
    const { ties } = await readSite({ ...club(sailor), ...forEach(pathOf, tab('Shipmates', friendsOf)) });
    expect(ties).toEqual(tiesOf(sailor, 'friend'));
  });

  test('is a relation in a box too, and with one entry', async () => {
    const pairs = (one) => (one.at < 2 ? [PEOPLE[1 - one.at]] : PEOPLE.slice(2).filter((other) => other !== one));
    const { ties } = await readSite(
      club(sailor, (one) => `<div class="box"><h2>Shipmates</h2>${cards(pairs(one), sailor)}</div>`),
    );
    expect(ties).toEqual(tiesOf(sailor, 'friend', pairs));
  });

  test('is not one in a box that nobody returns, which may show visitors', async () => {
    const next = ({ at }) => [1, 2, 3].map((step) => PEOPLE[(at + step) % PEOPLE.length]);
    const { ties } = await readSite(club(sailor, (one) => `<h2>Came alongside</h2>${cards(next(one), sailor)}`));
    expect(ties).toEqual([]);
  });

  test('is not one where it shows its owner too, as a team does', async () => {
    const team = ({ at }) => PEOPLE.filter((other) => other.at % 2 === at % 2);
    const { ties } = await readSite(club(sailor, (one) => `<h2>Shipmates</h2>${cards(team(one), sailor)}`));
    expect(ties).toEqual([]);
  });

  test('takes its direction from the list that mirrors it', async () => {
    const after = ({ at }) => [1, 2, 3].map((step) => PEOPLE[(at + step) % PEOPLE.length]);
    const before = (one) => PEOPLE.filter((other) => after(other).includes(one));
    const { at, ties } = await readSite({
      ...club(sailor),
      ...forEach((one) => `${sailor(one)}/following`, tab('Following', after)),
      ...forEach((one) => `${sailor(one)}/astern`, tab('Astern', before)),
    });
    expect(at(`${sailor(PEOPLE[0])}/astern`).ties).toHaveLength(3);
    expect(ties).toEqual(tiesOf(sailor, 'follows', after));
  });

  test('goes on at a later page that does not say what it is', async () => {
    const pathOf = ({ id }) => `/member.php?id=${id}`;
    const { ties } = await readSite({
      ...club(pathOf, ({ id }) => `<a href="/more.php?id=${id}">Followers (4)</a>`),
      '/more.php?id=101': framed('Harbour Club', cards(friendsOf(PEOPLE[0]), pathOf)),
    });
    expect(ties).toEqual(
      friendsOf(PEOPLE[0])
        .map((one) => `${pathOf(one)} follows /member.php?id=101`)
        .sort(),
    );
  });
});

describe('the model', () => {
  const SITE = {
    ...club(sailor),
    ...forEach(
      (one) => `${sailor(one)}/shipmates`,
      (one) => framed(one.name, cards(friendsOf(one), sailor)),
    ),
  };

  test('is the same whatever the order of pages', async () => {
    const { alone, model } = await readSite(SITE);
    const orders = fc.shuffledSubarray([...alone.keys()], { minLength: alone.length });
    fc.assert(
      fc.property(orders, (order) => {
        expect(learnSite(order.map((at) => alone[at]))).toEqual(model);
      }),
      { seed: 1, numRuns: 20 },
    );
  });

  test('changes no observation, so it never learns from its own claims', async () => {
    const { alone, found } = await readSite(SITE);
    expect(found.map(({ observations }) => observations)).toEqual(alone.map(({ observations }) => observations));
  });
});

test('a few articles that a list passes off as people do not make profiles of all the others', async () => {
  const story = (title) => framed(`${title} | Harbour Club`, `<h1>${title}</h1><p>${PROSE}</p>`);
  const portrait = ({ slug }) => `/log/${slug}.html`;
  const others = Array.from({ length: 12 }, (_, at) => [
    `/log/voyage-${'abcdefghijkl'[at]}.html`,
    story(`Voyage ${at}`),
  ]);
  const { model, names } = await readSite({
    '/roll': framed('Members | Harbour Club', `<h1>Members</h1>${cards(PEOPLE.slice(0, 4), portrait)}`),
    ...Object.fromEntries(others),
  });
  expect(model.profiles).toEqual([]);
  expect(names.filter((name) => name.startsWith('Voyage'))).toEqual([]);
});

test('a profile at a route is its member’s, under the address that links give', async () => {
  const pathOf = ({ handle }) => `/#/sailors/${handle}`;
  expect((await readSite(club(pathOf))).people).toEqual(PEOPLE.map(pathOf).sort());
});
