// Who wrote the article above a page's comments, by what that page shows.

import { foldName } from '../../../../greek/fold.ts';
import type { Account } from '../../../../model/pages/claims.ts';
import { looseAddress } from '../../../../url/normalise.ts';
import { tokensOf } from '../../../html/tree.ts';
import { nameOf } from '../../../join.ts';
import type { TagNode } from '../../../records/tag-tree.ts';
import { namesOf } from '../../../records/zones.ts';
import { lineOf, type PageDocument } from '../../../social/page/document.ts';
import { siteOwnerOf } from '../../../social/profile/site-owner.ts';
import { holdsGivenName, isMenuWord, isOrganisation, isPersonalName } from '../../../social/vocabulary/names.ts';
import type { Stamp } from '../parts/stamps.ts';
import type { Draft } from '../runs/drafts.ts';
import type { Author } from './author-cells.ts';
import { bylineOf, hasArticleBefore, isDeclaredAuthor } from './byline.ts';
import { isNobody, mayBeName } from './written-name.ts';

const BY_WRITER = /by-?(?:post|node|entry|article)?[-_]?author\b|(?:blog|is)[-_]author\b|author[-_]self/i;
const AUTHOR_METAS = ['author', 'article:author', 'dc.creator', 'dcterms.creator'];
const COPYRIGHT = /(?:©|\bCopyright)[ \d,–©-]{0,24}(?:Copyright |by )?(\p{Lu}\p{Ll}+ \p{Lu}\p{L}+)(?=$|[.,]| [-–|·])/u;
const MAX_FOOT_LEAVES = 20;
const MAX_HEIGHT = 8;

/** Blogs set the comments of an article's author apart, by a class on the comment or on a badge beside the name. */
export function isByWriter({ author, record }: Draft): boolean {
  if (!author) return false;
  const { leaf } = author.cell;
  const line = lineOf(leaf, MAX_HEIGHT);
  // A reply stands inside the comment that it answers, and after that one's words.
  const own = line.filter(({ start }) => start >= record.start);
  const box = own.find((node) => node.parent && node.parent.chars > leaf.chars)?.parent;
  const badges = box && box.chars < 200 ? box.element.childNodes : [];
  const isBadge = (node: (typeof badges)[number]) =>
    'attrs' in node && node.attrs.some(({ name, value }) => name === 'class' && BY_WRITER.test(value));
  return own.some((node) => BY_WRITER.test(namesOf(node))) || badges.some(isBadge);
}

/** Many sites put their own name where an author's belongs. */
function mayBeWriter(doc: PageDocument, name: string): boolean {
  const isSite = name === doc.meta('og:site_name') || /\.\p{Ll}{2,}/u.test(name);
  return mayBeName(name) && !isSite && !isOrganisation(name) && !isMenuWord(name);
}

/** The one author that the frame of a blog links to. A team's frame has several. */
function framedAuthorOf(doc: PageDocument): string {
  const isCredit = ({ element, text }: TagNode) =>
    tokensOf(element, 'rel').includes('author') && mayBeWriter(doc, text);
  const [only = '', second] = new Set(doc.links.filter(isCredit).map(({ text }) => text));
  return second ? '' : only;
}

/** The author whom the page declares for the article that ends before `end`, or for the whole blog. */
function statedAuthorOf(
  doc: PageDocument,
  declared: readonly Account[],
  commenters: ReadonlySet<string>,
  end: number,
): string | null {
  const people = declared
    .filter(({ evidence }) => evidence.method === 'schema.org')
    .flatMap((account) => nameOf(account) ?? []);
  // Comments may declare their authors too, but then all of them do.
  const strangers =
    people.length === 1 && commenters.size > 1 ? people : people.filter((name) => !commenters.has(foldName(name)));
  const isArticle = doc.meta('og:type') === 'article' || hasArticleBefore(doc, end);
  const names = [
    ...(strangers.length === 1 ? strangers : []),
    ...(isArticle ? [...AUTHOR_METAS.map((name) => doc.meta(name)), framedAuthorOf(doc)] : []),
  ];
  return names.find((name) => mayBeWriter(doc, name)) ?? null;
}

export interface ArticleSignature {
  name: string;
  /** Null where the page only declares the name. */
  author: Author | null;
  /** The markup says so, or the same name comments. */
  isSure: boolean;
}

export function signatureOf(
  doc: PageDocument,
  stamps: ReadonlyMap<number, Stamp>,
  declared: readonly Account[],
  comments: readonly Draft[],
): ArticleSignature | null {
  const end = comments[0]?.record.start ?? 0;
  const commenters = new Set(comments.flatMap(({ author }) => (author ? foldName(author.name) : [])));
  const isCommenter = (name: string) => !isNobody(name) && commenters.has(foldName(name));
  const author = bylineOf(doc, stamps, end, isCommenter) ?? comments.find(isByWriter)?.author;
  if (!author) {
    const name = statedAuthorOf(doc, declared, commenters, end);
    return name ? { name, author: null, isSure: true } : null;
  }
  const isSure = author.isProfile || isCommenter(author.name) || isDeclaredAuthor(author.cell.leaf);
  return { name: author.name, author, isSure };
}

/** The commenters who belong to the blog: it marks them so, or they give its front page as their own. */
export function blogMembersAmong(doc: PageDocument, comments: readonly Draft[]): string[] {
  const home = looseAddress(siteOwnerOf(doc).key);
  const isHome = (url: string) => looseAddress(url.replace(/index\.\w+$/, '')) === home;
  const isHost = (draft: Draft) =>
    isByWriter(draft) || (draft.author?.url && !draft.author.isProfile && isHome(draft.author.url));
  return [...new Set(comments.flatMap((draft) => (isHost(draft) && draft.author?.name) || []))].filter(
    (name) => !isNobody(name),
  );
}

/** A blog whose articles are not signed may name its writer in its foot. */
export function copyrightHolderOf({ tree }: PageDocument): string | undefined {
  const holders = tree.leaves.slice(-MAX_FOOT_LEAVES).flatMap(({ text }) => COPYRIGHT.exec(text)?.[1] ?? []);
  return holders.find((name) => isPersonalName(name) && holdsGivenName(name));
}
