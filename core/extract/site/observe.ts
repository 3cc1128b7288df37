// What a mined page shows of people, before any verdict and with nothing learned.

import { type Claims, firstValue } from '../../model/pages/claims.ts';
import type { Observations } from '../../model/pages/site.ts';
import { pageOfAddress } from '../../url/normalise.ts';
import { fingerprintOf } from '../discussion/fingerprint.ts';
import type { TalkObservation } from '../discussion/talk.ts';
import { distinctBy } from '../join.ts';
import { nextPageOf } from '../social/addresses/paging.ts';
import type { ProfileField } from '../social/fields/fields.ts';
import { textOfField } from '../social/fields/fields.ts';
import { degreeOf, type ListCandidate } from '../social/lists/candidates.ts';
import { linkedLists } from '../social/lists/linked-lists.ts';
import { type ListFinder, MIN_MAIN_SHARE } from '../social/lists/list-finder.ts';
import { slotOf } from '../social/lists/site-signs.ts';
import type { PageContext } from '../social/page/context.ts';
import type { PageDocument } from '../social/page/document.ts';
import { isPersonal } from '../social/vocabulary/words.ts';

// Observations are stored for every page, and a sample of each page teaches as much as all of it.
const MAX_LINKS = 16;
const MAX_LISTS = 6;
const MAX_LISTED = 50;
const MAX_POSTS = 20;
const MAX_NAME_CHARS = 80;
const MIN_NOTED_PROBABILITY = 0.01;
/** Many members share these values. */
const COMMON_FIELDS = new Set(['gender', 'location', 'age', 'role', 'organisation', 'other']);

type People = NonNullable<Observations['people']>;

function shortened({ address }: PageDocument, url: string): string {
  const page = pageOfAddress(url);
  return page.startsWith(`${address.origin}/`) ? page.slice(address.origin.length) : page;
}

function listLinksOf(context: PageContext): People['listLinks'] {
  const { doc, clues, topic } = context;
  const ownerId = clues.identity?.id;
  if (!ownerId) return [];
  const next = isPersonal(topic?.topic) ? [{ relation: topic.topic, next: nextPageOf(doc) }] : [];
  const links = [...linkedLists(context), ...next].flatMap(({ relation, next: url }) =>
    url ? { url: shortened(doc, url), ownerId, relation } : [],
  );
  return distinctBy(links, ({ url }) => url).slice(0, MAX_LISTS);
}

/** A member's tab of liked stories links their authors, who are no contacts of hers. */
function onlyCredits(finder: ListFinder, candidate: ListCandidate): boolean {
  const judgement = finder.judgementOf(candidate);
  return !judgement.arePeople && degreeOf(judgement, 'other-subject') > 0.5;
}

export interface PageContents {
  finder: ListFinder;
  /** Those that could be lists of people. */
  tables: readonly ListCandidate[];
  declared: Claims;
  talk: TalkObservation | null;
  fields: readonly ProfileField[];
  /** The probability that the page is a profile. */
  profile: number;
}

export function observePeople(
  context: PageContext,
  { finder, tables, declared, talk, fields, profile }: PageContents,
): Omit<Observations, 'headings'> {
  const { doc } = context;
  const isOnSite = (url: string) => url.startsWith('http') && doc.isOnSite(doc.addresses.read(url));
  const lists = tables
    .filter((candidate) => candidate.saidPeople ?? !onlyCredits(finder, candidate))
    .map((candidate) => {
      const { entries, confidence } = finder.judgementOf(candidate);
      const linked = entries.flatMap(({ address, name }) =>
        address && isOnSite(address.url) ? { url: address.url, name } : [],
      );
      return { candidate, probability: confidence, linked };
    })
    .filter(({ linked }) => linked.length > 0)
    .sort((one, other) => other.probability - one.probability)
    .slice(0, MAX_LISTS);
  const cards = declared.accounts.flatMap((account) =>
    account.urls.slice(0, 1).map((url) => ({ url, name: firstValue(account, 'name') ?? '' })),
  );
  const links = [
    ...(talk?.authors ?? []).map((link) => ({ ...link, isAuthor: true })),
    ...[...lists.flatMap(({ probability, linked }) => (probability >= 0.5 ? linked : [])), ...cards].map((link) => ({
      ...link,
      isAuthor: false,
    })),
  ].filter(({ url }) => isOnSite(url) && pageOfAddress(url) !== doc.page.url);
  const people: People = {
    links: distinctBy(links, ({ url }) => url)
      .slice(0, talk ? MAX_LINKS : MAX_LISTED)
      .map(({ url, name, isAuthor }) => ({
        url: shortened(doc, url),
        name: name.slice(0, MAX_NAME_CHARS),
        isAuthor,
      })),
    lists: lists.map(({ candidate, probability, linked }) => {
      const topic =
        candidate.caption?.topic === 'bystanders' ? 'bystanders' : (finder.wordFor(candidate)?.topic ?? null);
      return {
        slot: slotOf(doc, candidate),
        probability,
        topic: topic === 'links' ? null : topic,
        isMain: candidate.zone === 'main' && finder.shareOfBest(candidate) >= MIN_MAIN_SHARE,
        urls: linked.slice(0, MAX_LISTED).map(({ url }) => shortened(doc, url)),
      };
    }),
    listLinks: listLinksOf(context),
    fields: fields.flatMap((field) =>
      COMMON_FIELDS.has(field.meaning ?? '') ? [] : (fingerprintOf(textOfField(field)) ?? []),
    ),
    ...(profile >= MIN_NOTED_PROBABILITY && { profile: Math.round(profile * 100) / 100 }),
  };
  if (!talk) return { people };
  const posts = talk.posts.slice(0, MAX_POSTS).flatMap(({ text }) => fingerprintOf(text) ?? []);
  return {
    people,
    talk: { layout: talk.layout, dateOrder: talk.dateOrder, posts },
    ...(talk.article && { article: talk.article }),
  };
}
