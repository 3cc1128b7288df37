import { readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import readXlsx from 'read-excel-file/node';
import { expect, test } from 'vitest';
import { writeFiles } from '../../intake/testing/files.ts';
import { keyness } from '../../search/posts/key-words.ts';
import { projectPathsOf } from '../../store/disk/paths.ts';
import { describeFilter } from '../../words/filter.ts';
import { startEngine } from '../testing/engine.ts';

const idOf = (name, site = 'kypseli.example') => `https://${site}/members/${name.toLowerCase()}`;

function thread(site, slug, title, said) {
  const posts = said.map(
    ([name, date, text], at) => `<article class="post" id="post-${at}">
      <a class="author" href="${idOf(name, site)}">${name}</a> <time datetime="${date}T10:00">${date}</time>
      <div class="content">${text}</div><a href="/reply?to=${at}">Reply</a></article>`,
  );
  return `<!doctype html><html lang="el"><meta charset="utf-8"><title>${title}</title>
    <link rel="canonical" href="https://${site}/topic/${slug}"><nav>Αρχική Κανονισμός</nav><h1>${title}</h1>${posts.join('')}`;
}

const PAGES = {
  'honey.html': thread('kypseli.example', 'trygos-thymariou', 'Ο τρύγος', [
    [
      'Anna',
      '2023-06-01',
      'Φέτος το μέλι βγήκε πυκνό, και οι κυψέλες γέμισαν νωρίς. Γράψτε μου στο anna@kypseli.example.',
    ],
    [
      'Vera',
      '2023-06-02',
      '<blockquote>Anna wrote: Φέτος το μέλι βγήκε πυκνό</blockquote>Μπράβο σου, εμείς ακόμη περιμένουμε τη βροχή.',
    ],
    ['Anna', '2023-07-03', 'Η γεύση του μελιού αλλάζει σε κάθε κυψέλη, zqxwv, ανάλογα με το βουνό.'],
    ['Anna', '2023-07-09', 'Μετέφερα τις κυψέλες ψηλότερα για να βρουν δροσιά το καλοκαίρι.'],
  ]),
  'meeting.html': thread('kypseli.example', 'synelefsi', 'Η συνέλευση', [
    ['Zoe', '2024-01-10', 'Τα μέλη του συλλόγου καλούνται την Κυριακή στην πλατεία του χωριού.'],
    ['Max', '2024-01-11', '=Θα φέρω καρέκλες και το τραπέζι από την αποθήκη του σχολείου.'],
    ['Vera', '2024-02-12', 'Κάθε μέλος να πληρώσει τη συνδρομή του πριν από την ψηφοφορία.'],
  ]),
  'olives.html': thread('elaionas.example', 'mazema', 'Το μάζεμα', [
    ['Ira', '2024-11-01', 'Οι ελιές ωρίμασαν και ψάχνω χέρια για το μάζεμα της εβδομάδας.'],
    ['Leo', '2024-11-02', 'Ερχομαι το Σάββατο, arkei na exei meli kai psomi για το κολατσιό.'],
    ['Ira', '2024-11-03', 'Σύμφωνοι, σε περιμένω στις οκτώ έξω από το ελαιοτριβείο.'],
  ]),
};

async function start(morePages = {}) {
  const { api, engine, folder } = await startEngine();
  const project = join(folder, 'project');
  let workspace = await engine.openProject(project, 'create');
  for await (const _ of await api.intake.importPaths({ paths: await writeFiles(folder, { ...PAGES, ...morePages }) }));
  const found = async (request) => {
    await workspace.search.posts.complete();
    const { posts } = await api.posts.find({ descending: false, ...request });
    return posts.map(({ author, date }) => `${author.label} ${date.slice(0, 10)}`);
  };
  const reopen = async (meanwhile) => {
    await api.projects.close();
    await meanwhile?.(projectPathsOf(project).searchIndex);
    workspace = await engine.openProject(project, 'create');
  };
  const saved = async (request) =>
    readFile((await api.posts.save({ format: 'csv', ...request })).delivery.path, 'utf8');
  return { api, found, reopen, saved };
}

test('posts are found by their own words, author, period and site, and sorted', async () => {
  const { api, found, reopen } = await start();
  const honey = ['Anna 2023-06-01', 'Anna 2023-07-03', 'Leo 2024-11-02'];
  expect(await found({ text: 'μέλι' })).toEqual(honey);
  expect(await found({ text: 'Κανονισμός OR Reply' })).toEqual([]);
  expect(await found({ text: 'μέλι -site:elaionas.example -"γεύση του μελιού"' })).toEqual([honey[0]]);
  expect(await found({ text: 'μέλι', filter: { period: { from: '2023-07', until: '2023' } } })).toEqual([honey[1]]);
  expect(await found({ text: 'μέλι', filter: { sites: ['elaionas.example'] } })).toEqual([honey[2]]);
  expect(await found({ authors: [idOf('Vera')], descending: true })).toEqual(['Vera 2024-02-12', 'Vera 2023-06-02']);
  expect(await found({ order: 'author', descending: true, limit: 2 })).toEqual(['Zoe 2024-01-10', 'Vera 2023-06-02']);
  const { posts, ...counts } = await api.posts.find({ text: 'ελιά' });
  expect(counts).toMatchObject({ total: 1, searched: 10, discussions: 1, waiting: 0 });
  expect(posts[0].snippet.text.slice(...posts[0].snippet.marks[0])).toBe('ελιές');

  await reopen((index) => rm(index));
  expect((await api.posts.find({ text: 'μέλι' })).waiting).toBe(3);
  expect(await found({ text: 'μέλι' })).toEqual(honey);
});

test('where all the pages of a site have one title, a discussion bears its own heading', async () => {
  const subjects = ['Το κλάδεμα', 'Η λίπανση', 'Ο δάκος', 'Τα δίχτυα'];
  const page = (subject, at) =>
    thread('agros.example', `thema-${at}`, subject, [
      ['Ira', `2025-0${at + 1}-01`, `${subject} με απασχολεί φέτος, και θα ήθελα τη γνώμη σας.`],
      ['Leo', `2025-0${at + 1}-02`, `${subject} θέλει υπομονή, όπως έλεγε και ο παππούς μου.`],
    ]).replace(/<title>.*<\/title>/, '<title>Αρχείο του Αγρού</title><h2>Καλώς ήρθατε</h2>');
  const { api } = await start(Object.fromEntries(subjects.map((subject, at) => [`${at}.html`, page(subject, at)])));
  await api.intake.settle();
  const { posts } = await api.posts.find({ authors: [idOf('Leo', 'agros.example')], descending: false });
  expect(posts.map(({ discussion }) => discussion.title)).toEqual(subjects);
});

test('the network of a search has everybody in its discussions, and nobody else', async () => {
  const { api } = await start();
  const namesIn = async (about) =>
    (await api.network.scene({ filter: { about } })).people.map(({ label }) => label).sort();
  expect(await namesIn({ text: 'συνδρομή' })).toEqual(['Max', 'Vera', 'Zoe']);
  expect(await namesIn({ text: 'μέλι', period: { from: '2024' } })).toEqual(['Ira', 'Leo']);
  expect(await namesIn({ authors: [idOf('Anna')] })).toEqual(['Anna', 'Vera']);
  expect(await namesIn({ text: 'πουθενά' })).toEqual([]);

  const about = { text: 'συνδρομή', authors: [idOf('Vera')], period: { from: '2024-02-12' } };
  expect(describeFilter({ about }, 'en', { names: false, tags: false })[0]).toContain('“συνδρομή”, by 1 chosen person');
  expect(describeFilter({ about }, 'el', { names: true, tags: true })[0]).not.toMatch(/συνδρομή|vera|12/i);
});

test('key words are real words, counted in all their forms', async () => {
  const { api, found } = await start();
  await found({});
  const { words, ...counts } = await api.posts.keyWords({ authors: [idOf('Anna')] });
  expect(counts).toMatchObject({ posts: 3, otherPosts: 4 });
  expect(words.map(({ word, posts, otherPosts }) => [word, posts, otherPosts])).toEqual([
    ['κυψέλες', 3, 0],
    ['μέλι', 2, 0],
  ]);
  const { words: in2024 } = await api.posts.keyWords({
    filter: { sites: ['kypseli.example'], period: { from: '2024' } },
  });
  expect(in2024.map(({ word }) => word)).toEqual(['μέλη']);
  expect((await api.posts.keyWords({})).words).toEqual([]);
  // 2 × (10 ln 2 + 10 ln 2), as a table of 10, 0, 0, 10 gives by hand.
  expect(keyness(10, 10, 0, 10)).toBeCloseTo(40 * Math.LN2);
});

test('the terms of a discussion’s address are among its key words, and the site’s own are not', async () => {
  const { api, found } = await start({
    'more.html': thread('kypseli.example', 'neos-trygos', 'Ξανά στο βουνό', [
      ['Anna', '2023-08-01', 'Ξεκινάμε τη Δευτέρα τα χαράματα, όσοι πιστοί προσέλθετε με γάντια.'],
      ['Max', '2023-08-02', 'Θα είμαι εκεί με το φορτηγάκι και δύο άδεια βαρέλια από το υπόγειο.'],
    ]),
    'dues.html': thread(
      'kypseli.example',
      'tameio',
      'Το ταμείο',
      Array.from({ length: 12 }, (_, at) => [
        ['Zoe', 'Vera'][at % 2],
        `2024-03-${10 + at}`,
        `Εισπράχθηκαν ${at} ευρώ ${'ακόμη '.repeat(at)}για την αίθουσα.`,
      ]),
    ),
  });
  await found({});
  const { words } = await api.posts.keyWords({ filter: { period: { until: '2023' } } });
  expect(words.filter(({ addresses }) => addresses > 0)).toMatchObject([{ word: 'τρύγος', posts: 0, addresses: 2 }]);
});

test('the file has the table’s posts without unasked details, and a pseudonymised one no word or day', async () => {
  const { saved } = await start();
  const named = await saved({ filter: { sites: ['kypseli.example'] } });
  expect(
    named
      .trim()
      .split('\r\n')
      .map((line) => line.slice(0, 10)),
  ).toEqual('date,autho 2024-02-12 2024-01-11 2024-01-10 2023-07-09 2023-07-03 2023-06-02 2023-06-01'.split(' '));
  expect(named).toContain("'=Θα φέρω");
  expect(named).not.toContain('anna@');
  expect(await saved({ emails: true })).toContain('anna@kypseli.example');

  const [, ...rows] = (await saved({ pseudonymise: true, emails: true })).trim().split('\r\n');
  expect(rows).toHaveLength(10);
  for (const row of rows) expect(row).toMatch(/^\d{4}-\d\d,(?:P-\w{8},p\w{16},|,,){2}d[\da-f]{16},false$/);
});

test('a spreadsheet has the rows of the table in its order, with their words as text', async () => {
  const { api, found } = await start();
  const request = { filter: { period: { from: '2024-01', until: '2024-02' } }, order: 'author', descending: false };
  const { delivery } = await api.posts.save({ format: 'xlsx', ...request });
  const [{ sheet, data }] = await readXlsx(delivery.path);
  const [heading, ...cells] = data;
  const rows = cells.map((row) => Object.fromEntries(heading.map((name, at) => [name, row[at]])));
  expect(sheet).toBe('Posts');
  expect(rows.map(({ author, date }) => `${author} ${date.slice(0, 10)}`)).toEqual(await found(request));
  expect(rows).toHaveLength(3);
  expect(rows[0]).toMatchObject({
    author: 'Max',
    discussion: 'Η συνέλευση',
    text: '=Θα φέρω καρέκλες και το τραπέζι από την αποθήκη του σχολείου.',
    gone: false,
  });
});

test('erasing somebody leaves none of their words in the index', async () => {
  const { api, found, reopen } = await start();
  expect(await found({ text: 'zqxwv' })).toHaveLength(1);
  await reopen(async (index) => expect(await readFile(index, 'utf8')).toContain('zqxwv'));
  for await (const _ of await api.privacy.erase({ person: idOf('Anna') }));
  expect(await found({ text: 'zqxwv OR βροχή' })).toEqual(['Vera 2023-06-02']);
  await reopen(async (index) => expect(await readFile(index, 'utf8')).not.toMatch(/zqxwv|κυψέλες|anna/i));
});
