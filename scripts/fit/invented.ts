// The tests' invented layouts, as labelled pages. They show signs that real pages seldom do.

import type { ArticleCase, PageCase } from './corpus.ts';

const FILES = ['builders', 'directories', 'forums', 'networks', 'oddities', 'sites', 'spellings', 'traps'];

interface InventedPage {
  url: string;
  html: string;
  owner?: string | null;
  fields?: Record<string, string>;
  people?: (person: unknown) => string;
  count?: number;
  tie?: unknown;
}

/** By address, since test helpers have no types for the compiler to check. */
const load = (name: string, folder = 'social') =>
  import(new URL(`../../core/extract/${folder}/testing/${name}.ts`, import.meta.url).href);

export async function inventedPages(): Promise<PageCase[]> {
  const everybody: { name: string }[] = (await load('page')).PEOPLE;
  const families = (await Promise.all(FILES.map((name) => load(name)))).flatMap(
    Object.entries<Record<string, InventedPage>>,
  );
  return families.flatMap(([family, layouts]) =>
    Object.entries(layouts).map(([id, { url, html, owner = null, fields = {}, people, count = 5, tie }]): PageCase => {
      const contacts = people ? everybody.slice(0, count).flatMap((one) => [people(one), one.name]) : [];
      const source = { url, contentType: 'text/html; charset=utf-8', body: Buffer.from(html) };
      const site = /ADDRESSES|HEADINGS|FIELDS/.test(family) ? `invented ${family}` : `invented: ${id}`;
      const isProfile =
        (owner === url && tie !== 'blogroll →') || Object.keys(fields).some((name) => !name.endsWith('name'));
      return {
        id,
        site,
        kind: isProfile ? 'profile' : people ? 'contacts' : 'negative',
        source,
        expect: { owner, contacts },
      };
    }),
  );
}

export async function inventedArticles(): Promise<ArticleCase[]> {
  const articles: [string, string, string | null][] = (await load('bylines', 'discussion/posts')).ARTICLES;
  return articles.map(([id, html, writer], at) => ({
    id,
    site: `invented: ${id}`,
    kind: 'article',
    source: {
      url: `https://site.example/2021/03/road-${at}/`,
      contentType: 'text/html; charset=utf-8',
      body: Buffer.from(html),
    },
    expect: { authors: writer ? [writer] : [] },
  }));
}
