// Talk whose posts are runs of text, each closed by a signature and nested by indentation, as on a wiki's talk pages.

import type { Account } from '../../../model/pages/claims.ts';
import { UNMEASURED } from '../../../model/pages/confidence.ts';
import type { Addressee, Discussion, Post } from '../../../model/pages/discussion.ts';
import type { Evidence } from '../../../model/pages/evidence.ts';
import { normaliseAddress } from '../../../url/normalise.ts';
import { addAttribute, newAccount } from '../../declared/account.ts';
import type { Element } from '../../html/tree.ts';
import { distinctBy } from '../../join.ts';
import type { PageDocument } from '../../social/page/document.ts';
import { ruling, seen } from '../../weigh.ts';
import type { Talk, TalkReader } from '../talk.ts';
import { linesOf, spanOf } from '../text-lines.ts';
import { type Section, type SignedPost, sectionsOf } from './sections.ts';
import { Signatures } from './signatures.ts';

/** A namespace begins with a capital, or with a letter that an address must escape. */
const TITLE_WITH_NAMESPACE = /(?:\/|title=)[A-Z%][\w%]{1,200}(?::|%3A)(?!\/|%2F)/;
/** A time with a zone in brackets after it, or with a year beside it. */
const TIMESTAMP = /\p{Nd}[:.h]\p{Nd}{2}[^:()]{1,40}\([^()]{2,8}\)|\d:\d\d[^:]{1,30}20\d\d|20\d\d[^:]{1,30}\d:\d\d/u;

function textOf({ lines, signature }: SignedPost): string {
  const own = lines.map(({ text, quoteDepth }, at) =>
    at === lines.length - 1 ? text.slice(0, signature.link.start) : quoteDepth > 0 ? '' : text,
  );
  return own
    .filter(Boolean)
    .join(' ')
    .replace(/(?:[\s–—~-]){1,8}$/, '');
}

function talkOf(doc: PageDocument, sections: Section[], signatures: Signatures): Talk {
  const { page } = doc;
  const accounts = new Map<string, Account>();
  const evidenceAt = (rule: string, element: Element): Evidence => ({
    method: 'depta',
    rule,
    place: page.placeOf(element),
    confidence: UNMEASURED,
  });
  const note = (url: string, name: string, login: string, evidence: Evidence) => {
    if (accounts.has(url)) return;
    const account = newAccount([url], evidence);
    addAttribute(account, 'name', name);
    if (login !== name) addAttribute(account, 'nickname', login);
    accounts.set(url, account);
  };
  const signed = sections.flatMap(({ posts }) => posts);
  for (const { name, login, url, link } of signed.map(({ signature }) => signature))
    note(url, name, login, evidenceAt('post:author', link.element));

  const postOf = (post: SignedPost): Post => {
    const { lines, signature, parent } = post;
    const mentioned = lines
      .flatMap((line) => (line.quoteDepth > 0 ? [] : signatures.mentionsIn(line)))
      .filter(({ url }) => url !== signature.url);
    const addressees = distinctBy(mentioned, ({ url }) => url).map(({ url, login, link }): Addressee => {
      note(url, login, login, evidenceAt('post:mention', link.element));
      return { account: url, kind: 'mention', place: page.placeOf(link.element) };
    });
    const evidence = evidenceAt('post:author', lines[0].element);
    const lastPlace = Math.max(page.placeOf(lines[0].element), page.placeOf(signature.link.element));
    return {
      author: signature.url,
      url: null,
      text: textOf(post),
      date: signature.date,
      parent,
      parentUrl: null,
      addressees,
      evidence,
      lastPlace,
    };
  };
  const discussions = sections.map(
    ({ anchor, posts }, index): Discussion => ({
      key: normaliseAddress(`#${anchor ?? index}`, page.url) ?? page.url,
      opener: posts[0]?.signature.url ?? null,
      posts: posts.map(postOf),
    }),
  );
  const [first, last] = [signed[0]?.lines[0], signed.at(-1)?.lines.at(-1)];
  return {
    accounts: [...accounts.values()],
    discussions,
    leads: [],
    spans: first && last ? [spanOf(doc, first, last)] : [],
    verdict: ruling([
      seen(
        'signatures',
        true,
        signed.map(({ signature }) => signature.name),
      ),
    ]),
  };
}

export const SIGNED_READER: TalkReader = {
  mayApply: (_page, { links, text }) => links.some(({ url }) => TITLE_WITH_NAMESPACE.test(url)) && TIMESTAMP.test(text),

  finderFor({ doc, declared, capturedAt }) {
    const lines = linesOf(doc);
    const signatures = new Signatures(lines, doc.page.url, { language: declared.language, capturedAt, order: null });
    const sections = sectionsOf(lines, signatures.byLine);
    // A list of users or of edits also has a name and a time on each line, but no words before them.
    if (!sections.some(({ posts }) => posts.some((post) => textOf(post) !== ''))) return null;
    const authors = distinctBy([...signatures.byLine.values()], ({ url }) => url).map(({ url, name }) => ({
      url,
      name,
    }));
    return {
      observation: { layout: null, dateOrder: null, authors, posts: [] },
      read: () => talkOf(doc, sections, signatures),
    };
  },
};
