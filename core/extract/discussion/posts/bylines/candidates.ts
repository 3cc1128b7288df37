// Every name that an article's page offers for its writer: shown round the article, or stated apart from it.

import { foldName } from '../../../../greek/fold.ts';
import type { Account } from '../../../../model/pages/claims.ts';
import { tokensOf } from '../../../html/tree.ts';
import { distinctBy, nameOf } from '../../../join.ts';
import type { TagNode } from '../../../records/tag-tree.ts';
import type { PageDocument } from '../../../social/page/document.ts';
import { countSmallWords } from '../../../social/vocabulary/names.ts';
import { type Author, authorsIn } from '../authors/author-signs.ts';
import { isNobody, mayBeName, nameIn } from '../authors/written-name.ts';
import { MAX_BYLINE_CHARS, nodesOver, type PostCell, recordOf } from '../parts/cells.ts';
import type { Stamp } from '../parts/stamps.ts';
import type { Draft } from '../runs/drafts.ts';
import { BYLINE_LEAVES, headlineOf } from './article.ts';
import { labelledName, withoutTime } from './labels.ts';
import { isByWriter } from './marked-comments.ts';

/** At each end of the article. */
const MAX_ARTICLE_CELLS = 200;
const MAX_SOUGHT_NAMES = 40;
const MIN_SOUGHT_CHARS = 3;
/** With more, the name is spoken of in a sentence. */
const MAX_SMALL_WORDS = 4;
const AUTHOR_METAS = ['author', 'article:author', 'dc.creator', 'dcterms.creator'];
const LETTER = /[\p{L}\p{N}]/u;
const NAME_GOES_ON = /^(?:[\p{L}\p{N}]| \p{Lu})/u;

export interface ArticlePage {
  doc: PageDocument;
  stamps: ReadonlyMap<number, Stamp>;
  declared: readonly Account[];
  comments: readonly Draft[];
  /** The leaf before which the article ends. */
  end: number;
}

/** `labelled` and `sought` names are cut out of a longer text: after a label, or because the page has them elsewhere. */
export type NameSource = 'shown' | 'labelled' | 'sought' | 'head' | 'schema' | 'frame' | 'marked-comment';

export interface Candidate {
  name: string;
  source: NameSource;
  /** Null where the name is only stated. */
  author: Author | null;
}

export interface Candidates {
  all: Candidate[];
  headline: TagNode | null;
  cells: PostCell[];
}

function statedIn({ doc, declared, comments }: ArticlePage, commenters: readonly string[]): Candidate[] {
  const stated = (source: NameSource, names: string[]) =>
    [...new Set(names)].filter(mayBeName).map((name) => ({ name, source, author: null }));
  const people = declared.flatMap((account) => (account.evidence.method === 'schema.org' && nameOf(account)) || []);
  const folded = new Set(commenters.map(foldName));
  // Comments may declare their authors too, but then all of them do.
  const strangers =
    people.length === 1 && folded.size > 1 ? people : people.filter((one) => !folded.has(foldName(one)));
  const linked = doc.links.filter(({ element }) => tokensOf(element, 'rel').includes('author'));
  const framed = stated(
    'frame',
    linked.map(({ text }) => text),
  );
  const marked = comments.find(isByWriter)?.author;
  return [
    ...stated(
      'head',
      AUTHOR_METAS.flatMap((meta) => nameIn(doc.meta(meta))?.name ?? []),
    ),
    ...stated('schema', strangers),
    // A team's frame links to several.
    ...(framed.length === 1 ? framed : []),
    ...(marked ? [{ name: marked.name, source: 'marked-comment' as const, author: marked }] : []),
  ];
}

/** In a language that is not known, a byline still holds a name that the page states, or that comments. */
function soughtName(cell: PostCell, names: readonly string[]): PostCell | null {
  const { text, chars } = cell.leaf;
  const isWord = (name: string) => {
    const at = text.indexOf(name);
    if (at < 0 || name === text) return false;
    // "Maria" is not sought in "Maria Douka".
    return !LETTER.test(text.charAt(at - 1)) && !NAME_GOES_ON.test(text.slice(at + name.length));
  };
  const name = chars <= MAX_BYLINE_CHARS && names.find(isWord);
  return name && countSmallWords(text) <= MAX_SMALL_WORDS
    ? { ...cell, stamp: null, leaf: { ...cell.leaf, text: name } }
    : null;
}

export function candidatesOn(page: ArticlePage): Candidates {
  const { doc, stamps, comments, end } = page;
  const { root } = doc.tree;
  const headline = headlineOf(doc, stamps, end);
  const from = headline ? headline.start - BYLINE_LEAVES : end - MAX_ARTICLE_CELLS;
  const record = recordOf(root, nodesOver(root, from, end), stamps, new Set());
  const cells = record.cells.filter(({ leaf }) => leaf !== headline && doc.zones.of(leaf) !== 'menu');
  const commenters = comments.flatMap(({ author }) => author?.name ?? []);
  const stated = statedIn(page, commenters);
  const known = [...new Set([...stated.map(({ name }) => name), ...commenters])]
    .filter((name) => name.length >= MIN_SOUGHT_CHARS && !isNobody(name))
    .slice(0, MAX_SOUGHT_NAMES);
  const plain = cells.map(withoutTime);
  const readAs = (source: NameSource, cuts: readonly (PostCell | null)[]): Candidate[] => {
    const own = new Set(cuts);
    if (!cuts.some(Boolean)) return [];
    return authorsIn(doc, { ...record, cells: plain.map((cell, at) => cuts[at] ?? cell) }, MAX_ARTICLE_CELLS)
      .filter(({ cell }) => own.has(cell))
      .map((author) => ({ name: author.name, source, author }));
  };
  const labelled = cells.map((cell, at) => labelledName(cell, cells[at - 1], cells[at + 1]));
  const shown = [
    ...readAs('labelled', labelled),
    ...readAs(
      'shown',
      plain.map((cell, at) => (labelled[at] ? null : cell)),
    ),
    ...readAs(
      'sought',
      cells.map((cell) => soughtName(cell, known)),
    ),
  ];
  const all = [...distinctBy(shown, ({ name, author }) => `${author?.cell.leaf.start} ${name}`), ...stated];
  return { all: all.filter(({ name }) => !isNobody(name)), headline, cells };
}
