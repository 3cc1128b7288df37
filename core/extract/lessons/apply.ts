// Lessons come last, so they overrule declared markup as well as mining.

import { isCorrection, type Lesson, type Teaching, type TeachingOf } from '../../model/decisions/lesson.ts';
import { type Claims, RELATIONS } from '../../model/pages/claims.ts';
import type { Explanation } from '../../model/pages/explanation.ts';
import type { Findings } from '../../model/pages/findings.ts';
import type { Observations } from '../../model/pages/site.ts';
import { pageOfAddress } from '../../url/normalise.ts';
import { siteOf } from '../../url/site.ts';
import type { HtmlPage } from '../html/page.ts';
import { AddressReader } from '../social/addresses/address.ts';
import { appliesTo } from '../social/lists/corrections.ts';
import type { Mining } from '../social/mine.ts';
import { isWebLink, type PageDocument } from '../social/page/document.ts';
import { templateOf } from '../social/page/template.ts';
import { nobodiesAt } from './locate.ts';
import { withTaughtOwner } from './taught-owner.ts';
import {
  taughtEntries,
  withoutNobodies,
  withTaughtField,
  withTaughtList,
  withTaughtName,
  withTaughtNext,
} from './taught-people.ts';
import { postLessonsOf, taughtParts, withoutPosts, withTaughtPosts } from './taught-posts.ts';
import { trimmed } from './trim.ts';

function inRole<Role extends Teaching['role']>(teachings: readonly Teaching[], role: Role): TeachingOf<Role>[] {
  return teachings.filter((one): one is TeachingOf<Role> => one.role === role);
}

/** What has been taught of this page by pointing, oldest first. */
export function teachingsFor(page: HtmlPage, title: string, lessons: readonly Lesson[]): Teaching[] {
  const pointed = lessons.flatMap((lesson) => (isCorrection(lesson) ? [] : lesson));
  if (pointed.length === 0) return [];
  const kind = { site: siteOf(page.url), template: templateOf(page, new AddressReader().read(page.url), title) };
  return pointed.flatMap((lesson) => (appliesTo(lesson, kind) ? lesson.teaches : []));
}

/** Owners come first and fields late, since a list needs its owner and a field its person. */
export function taughtClaims(
  untaught: Claims,
  mining: Mining,
  teachings: readonly Teaching[],
  page: { declared: Findings; capturedAt: number },
): Claims {
  let claims = untaught;
  const apply = <Role extends Teaching['role']>(
    role: Role,
    change: (claims: Claims, mining: Mining, lesson: TeachingOf<Role>) => Claims,
  ) => {
    for (const lesson of inRole(teachings, role)) claims = change(claims, mining, lesson);
  };
  apply('not-posts', withoutPosts);
  apply('owner', withTaughtOwner);
  apply('list-owner', withTaughtOwner);
  apply('list', withTaughtList);
  claims = withTaughtPosts(claims, mining, postLessonsOf(teachings), page);
  apply('name', withTaughtName);
  apply('field', withTaughtField);
  apply('next', withTaughtNext);
  apply('nobody', withoutNobodies);
  return claims;
}

/** The site model then knows profiles by the taught links to them, and learns nothing from what was taken back. */
export function taughtObservations(
  seen: Observations,
  doc: PageDocument,
  teachings: readonly Teaching[],
): Observations {
  const { talk, article, ...rest } = seen;
  const { links = [], lists = [], listLinks = [], fields = [] } = seen.people ?? {};
  const isSilent = inRole(teachings, 'not-posts').length > 0;
  const nobodies = inRole(teachings, 'nobody').flatMap(({ at }) => nobodiesAt(doc.tree, at).filter(isWebLink));
  const gone = new Set(nobodies.map(({ href }) => pageOfAddress(href)));
  const stays = (url: string) => !gone.has(URL.parse(url, doc.page.url)?.href ?? url);
  const listed = inRole(teachings, 'list').flatMap((lesson) =>
    taughtEntries(doc, lesson).map(({ address, name }) => ({ url: address?.url, name, isAuthor: false })),
  );
  const authors = inRole(postLessonsOf(teachings), 'author').flatMap((lesson) =>
    taughtParts(doc, lesson).map(({ href, text }) => ({
      url: href,
      name: trimmed(text, lesson.trim),
      isAuthor: true,
    })),
  );
  const taught = [...listed, ...authors].flatMap(({ url, ...link }) =>
    url?.startsWith('http') && doc.isOnSite(doc.addresses.read(url)) ? { url: pageOfAddress(url), ...link } : [],
  );
  const people = {
    ...seen.people,
    links: [...links.filter(({ isAuthor }) => !(isAuthor && isSilent)), ...taught].filter(({ url }) => stays(url)),
    lists: lists.map((list) => ({ ...list, urls: list.urls.filter(stays) })),
    listLinks,
    fields,
  };
  return { ...(isSilent ? rest : seen), people };
}

/** A table that a taught list runs through is shown as that list. */
export function taughtExplanation(
  explanation: Explanation,
  claims: Claims,
  teachings: readonly Teaching[],
): Explanation {
  const rules = new Map(
    claims.accounts.map(({ evidence }) => [evidence.confidence === 1 && evidence.place, evidence.rule]),
  );
  const tables = explanation.tables.map((table) => {
    const isListed = (relation: string) =>
      2 * table.rows.filter((row) => row.some((cell) => cell && rules.get(cell.place) === `list:${relation}`)).length >
      table.rows.length;
    const relation = RELATIONS.find(
      (one) => inRole(teachings, 'list').some((said) => said.relation === one) && isListed(one),
    );
    if (!relation) return table;
    const verdict: typeof table.verdict = {
      ...table.verdict,
      outcome: relation === 'members' ? 'directory' : 'contacts',
      relation: { relation, source: 'correction', saw: '', place: null },
    };
    return { ...table, verdict };
  });
  const arePostsTaught = postLessonsOf(teachings).length > 0;
  const talk = arePostsTaught ? { signs: [], confidence: 1 } : explanation.talk;
  const hasPosts = claims.discussions.length > 0;
  const authorship = hasPosts && !arePostsTaught ? explanation.authorship : null;
  const owner = explanation.owner?.key === claims.owner ? explanation.owner : null;
  return { ...explanation, tables, owner, talk: hasPosts ? talk : null, authorship };
}
