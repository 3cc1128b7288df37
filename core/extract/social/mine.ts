// Mining, from a parsed page to claims and tables.

import { fold } from '../../greek/fold.ts';
import type { Correction } from '../../model/decisions/correction.ts';
import type { Claims } from '../../model/pages/claims.ts';
import type { Findings } from '../../model/pages/findings.ts';
import type { Observations, SiteModel } from '../../model/pages/site.ts';
import { siteOf } from '../../url/site.ts';
import { POST_READER } from '../discussion/posts/posts.ts';
import { kindOfAddress } from '../discussion/posts/thread-address.ts';
import { TALK_READERS } from '../discussion/readers.ts';
import type { Talk, TalkContext, TalkFinder, TalkReader } from '../discussion/talk.ts';
import type { HtmlPage } from '../html/page.ts';
import { StepBudget } from '../records/budget.ts';
import { isHeadingTag } from '../records/headings.ts';
import type { TagNode } from '../records/tag-tree.ts';
import { tagTreeOf } from '../records/tree-builder.ts';
import { DEFAULT_SIMILARITY, TreeMatcher } from '../records/tree-matching.ts';
import { type Heading, headingsOf, partsOfTitle } from '../site/headings.ts';
import { type LearnedSite, learnedSiteOf, NOTHING_LEARNED, showsThreads } from '../site/learned-site.ts';
import { observePeople } from '../site/observe.ts';
import { AddressReader } from './addresses/address.ts';
import { claimsOf } from './claims.ts';
import { appliesTo } from './lists/corrections.ts';
import { ListFinder } from './lists/list-finder.ts';
import { peopleListsOf } from './lists/people-lists.ts';
import type { PageContext } from './page/context.ts';
import { PageDocument } from './page/document.ts';
import { mayBeAboutPeople, mayNameList } from './page/prefilter.ts';
import { templateOf } from './page/template.ts';
import { pageTopicOf, type TermsOfUrl } from './page/topic.ts';
import { ownPartOf } from './profile/own-leaves.ts';
import { ownerCluesOf } from './profile/owner-clues.ts';
import { profileSignsOf, weighProfile } from './profile/profile.ts';
import { type PageReading, readPage } from './reading.ts';
import { isHeadline } from './vocabulary/names.ts';

export interface MiningOptions {
  /** From 0 to 1: how alike two records must be. */
  similarity?: number;
  /** Those of the whole project, oldest first. The ones for this page's site and template apply. */
  corrections?: readonly Correction[];
  /** That of the page's site. */
  model?: SiteModel;
  /** Reads the Greek words in the page's own address. */
  readTerms?: TermsOfUrl;
  /** When the page was fetched or saved; now, if not given. */
  capturedAt?: number;
}

export interface Mining {
  context: PageContext;
  finder: ListFinder;
  reading: PageReading;
  talk: Talk | null;
  claims: Claims;
  observed: Omit<Observations, 'headings'>;
}

export interface MiningRequest extends MiningOptions {
  /** Whether to find the tables even of a page that cannot be about people. */
  isThorough: boolean;
}

interface Preparation extends MiningRequest {
  corrections: Correction[];
  headings: Heading[];
  site: LearnedSite;
  talkReaders: TalkReader[];
  /** Whether the page by itself may hold a list or a profile. */
  hasTraces(): boolean;
  /** The Inspector or the site model wants it mined, whatever it shows. */
  isAskedFor: boolean;
}

/** `mining` is null when there was nothing to mine. Throws the problem `too-complex` past the budget. */
export function mine(
  page: HtmlPage,
  declared: Findings,
  request: MiningRequest,
): { template: string; observations: Observations; mining: Mining | null } {
  const address = new AddressReader().read(page.url);
  const template = templateOf(page, address, declared.title);
  const corrections = request.corrections?.filter((one) => appliesTo(one, { site: siteOf(page.url), template })) ?? [];
  const site = learnedSiteOf(request.model, address, template);
  const headings = headingsOf(page);
  const talkReaders = TALK_READERS.filter((reader) => reader.mayApply(page, declared));
  let isAboutPeople: boolean | undefined;
  const hasTraces = () => {
    isAboutPeople ??= corrections.length > 0 || mayBeAboutPeople(page, declared, address, request.readTerms);
    return isAboutPeople;
  };
  const isObserved = talkReaders.length > 0 || hasTraces();
  const isAskedFor = request.isThorough || Boolean(site.kind?.ownerStep) || site.kind?.said?.role === 'directory';
  const preparation = { ...request, corrections, headings, site, talkReaders, hasTraces, isAskedFor };
  const mining = isObserved || isAskedFor || showsThreads(site) ? mineTables(page, declared, preparation) : null;
  const observed = isObserved ? mining?.observed : undefined;
  return {
    template,
    observations: { headings: headings.map(({ slot, text }) => ({ slot, text })), ...observed },
    mining,
  };
}

/** The readers' finders, up to the first that finds talk with nothing learned. */
function talkFindersOf(readers: readonly TalkReader[], context: TalkContext): TalkFinder[] {
  const finders: TalkFinder[] = [];
  for (const reader of readers) {
    const finder = reader.finderFor(context);
    if (finder) finders.push(finder);
    if (finder?.observation) break;
  }
  return finders;
}

/** Talk on any other page may be a wall. */
function namesDiscussion(doc: PageDocument): boolean {
  const { subject } = doc.address;
  return (
    subject !== 'person' &&
    (subject === 'thing' || kindOfAddress(doc) !== null || partsOfTitle(doc.title).some(isHeadline))
  );
}

function mineTables(page: HtmlPage, declared: Findings, options: Preparation): Mining | null {
  const { corrections, headings, site, capturedAt = Date.now() } = options;
  const budget = new StepBudget();
  const tree = tagTreeOf(page, budget);
  if (!tree) return null;
  const doc = new PageDocument(page, tree);
  const matcher = new TreeMatcher(options.similarity ?? corrections.at(-1)?.similarity ?? DEFAULT_SIMILARITY, budget);
  const talkFinders = talkFindersOf(options.talkReaders, { doc, matcher, declared, capturedAt });
  const talkSeen = talkFinders.at(-1)?.observation ?? null;
  const isDiscussion = talkSeen !== null && namesDiscussion(doc);
  const topic = pageTopicOf(doc, options.readTerms);
  const isList = topic !== null || corrections.some(({ statement }) => statement.says === 'relation');
  const clues = ownerCluesOf(doc, isList && topic?.topic !== 'members');
  const context = { doc, clues, topic, headings, isDiscussion, corrections, matcher, budget };
  const showsLists = isDiscussion ? isList || corrections.length > 0 || mayNameList(page) : options.hasTraces();
  const finder = new ListFinder(context, showsLists || options.isAskedFor);
  const tables = finder.candidates.filter((one) => finder.mayMatter(one));
  const people = peopleListsOf(finder, tables);
  const own = ownPartOf(context, finder, people);
  const sights = { finder, people, own, declared, hasTalk: talkSeen !== null };
  const profileSigns = showsLists || options.isAskedFor ? profileSignsOf(context, sights) : [];
  // What is found only because the model or the Inspector asked must not teach the model.
  const profile = weighProfile(context, profileSigns, NOTHING_LEARNED)?.probability ?? 0;
  const shown = showsLists
    ? { tables, fields: own.mayBeOwned ? own.fields : [], profile }
    : { tables: [], fields: [], profile: 0 };
  const doubts = talkFinders.at(-1)?.doubts;
  const observed = {
    ...observePeople(context, { finder, declared, talk: talkSeen, ...shown }),
    ...(doubts && { doubts }),
  };

  const isOverlooked = showsThreads(site) && !options.talkReaders.includes(POST_READER);
  const unobserved = isOverlooked ? talkFindersOf([POST_READER], { doc, matcher, declared, capturedAt }) : [];
  const talk = [...talkFinders, ...unobserved].reduce<Talk | null>((found, one) => found ?? one.read(site), null);
  const reading = readPage(context, finder, { site, talk, own, profileSigns });
  return { context, finder, reading, talk, observed, claims: claimsOf(context, finder, reading, declared) };
}

/** A wall's address still looks like a profile's, but it shows no list, no fields and no heading with the name. */
export function showsPeople({ claims, reading, talk, context: { clues } }: Mining): boolean {
  const isName = (leaf: TagNode) => isHeadingTag(leaf.element.tagName) && fold(leaf.text) === clues.identity?.id;
  return (
    talk !== null ||
    claims.accounts.length > 1 ||
    reading.fields.length > 2 ||
    (reading.isProfile && reading.ownLeaves.some(isName))
  );
}
