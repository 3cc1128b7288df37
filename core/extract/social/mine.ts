// Mining, from a parsed page to claims and tables.

import { fold } from '../../greek/fold.ts';
import { type Claims, type ListOf, noClaims } from '../../model/claims.ts';
import type { Correction } from '../../model/correction.ts';
import type { Findings } from '../../model/findings.ts';
import { siteOf } from '../../url/site.ts';
import { TALK_READERS } from '../discussion/readers.ts';
import type { Talk, TalkReader } from '../discussion/talk.ts';
import type { HtmlPage } from '../html/page.ts';
import { mergeClaims } from '../merge.ts';
import { Budget } from '../records/budget.ts';
import { isHeadingTag } from '../records/headings.ts';
import type { TagNode } from '../records/tag-tree.ts';
import { tagTreeOf } from '../records/tree-builder.ts';
import { DEFAULT_SIMILARITY, TreeMatcher } from '../records/tree-matching.ts';
import { NOTHING_LEARNED } from '../site/learned-site.ts';
import { AddressReader } from './address.ts';
import { claimsOf } from './claims.ts';
import { appliesTo } from './corrections.ts';
import { mayBeAboutPeople } from './glance.ts';
import { ownerCluesOf } from './owner-clues.ts';
import { type PageTopic, pageTopicOf, type TermReader } from './page-topic.ts';
import { type PageReading, readPage } from './reading.ts';
import { Scene } from './scene.ts';
import type { Setting } from './setting.ts';
import { Survey } from './survey.ts';
import { templateOf } from './template.ts';

export interface MiningOptions {
  /** From 0 to 1: how alike two records must be. */
  similarity?: number;
  /** Those of the whole project, oldest first. The ones for this page's site and template apply. */
  corrections?: readonly Correction[];
  /** Reads the Greek words in the page's own address. */
  readTerms?: TermReader;
  /** When the page was fetched or saved; now, if not given. */
  capturedAt?: number;
}

export interface Mining {
  setting: Setting;
  survey: Survey;
  reading: PageReading;
  talk: Talk | null;
  claims: Claims;
}

/** A list's later pages may not say what they are, but the link that led to them did. */
function topicOfLead(scene: Scene, lead: ListOf | undefined): PageTopic | null {
  const { address } = scene;
  const account = lead?.account.startsWith('http') ? scene.addresses.read(lead.account) : null;
  const isTheirs = account && account.ids.length > 0 && account.ids.some((id) => address.ids.includes(id));
  const isAnotherPage = account?.pattern !== address.pattern;
  return lead && isTheirs && isAnotherPage
    ? { topic: lead.relation, source: 'lead', saw: lead.account, place: null }
    : null;
}

export interface MiningRequest extends MiningOptions {
  /** The list that led here. */
  lead: ListOf | undefined;
  /** Whether to find the tables even of a page that cannot be about people. */
  isThorough: boolean;
}

/** `mining` is null when there was nothing to mine. Throws the problem `too-complex` past the budget. */
export function mine(
  page: HtmlPage,
  declared: Findings,
  request: MiningRequest,
): { template: string; mining: Mining | null } {
  const address = new AddressReader().read(page.url);
  const known = { site: siteOf(page.url), template: templateOf(page, address, declared.title) };
  const corrections = request.corrections?.filter((one) => appliesTo(one, known)) ?? [];
  const isAskedFor = request.isThorough || request.lead !== undefined || corrections.length > 0;
  const talkReaders = TALK_READERS.filter((reader) => reader.mayApply(page, declared));
  const isWanted = isAskedFor || talkReaders.length > 0 || mayBeAboutPeople(page, declared, address, request.readTerms);
  return {
    template: known.template,
    mining: isWanted ? mineTables(page, declared, { ...request, corrections, talkReaders }) : null,
  };
}

function mineTables(
  page: HtmlPage,
  declared: Findings,
  options: MiningRequest & { corrections: Correction[]; talkReaders: TalkReader[] },
): Mining | null {
  const { corrections, lead } = options;
  const budget = new Budget();
  const tree = tagTreeOf(page, budget);
  if (!tree) return null;
  const scene = new Scene(page, tree);
  const similarity = options.similarity ?? corrections.at(-1)?.similarity ?? DEFAULT_SIMILARITY;
  const topic = pageTopicOf(scene, options.readTerms) ?? topicOfLead(scene, lead);
  const isList = topic !== null || corrections.some(({ statement }) => statement.says === 'relation');
  const clues = ownerCluesOf(scene, isList);
  const setting = { scene, clues, topic, corrections, matcher: new TreeMatcher(similarity, budget), budget };
  const survey = new Survey(setting);
  const reading = readPage(setting, survey, lead);
  const talkSetting = { scene, matcher: setting.matcher, declared, capturedAt: options.capturedAt ?? Date.now() };
  let talk: Talk | null = null;
  for (const reader of options.talkReaders) talk ??= reader.survey(talkSetting)?.read(NOTHING_LEARNED) ?? null;
  const listed = claimsOf(setting, survey, reading, declared);
  if (!talk) return { setting, survey, reading, talk, claims: listed };
  const wallOwner = reading.isProfile ? listed.owner : null;
  const discussions = talk.discussions.map((one) => ({ ...one, opener: wallOwner ?? one.opener }));
  const talked = { ...noClaims(), accounts: talk.accounts, leads: talk.leads, discussions };
  return { setting, survey, reading, talk, claims: mergeClaims(listed, talked) };
}

/** A wall's address still looks like a profile's, but it shows no list, no fields and no heading with the name. */
export function showsPeople({ claims, reading, setting: { clues } }: Mining): boolean {
  const isName = (leaf: TagNode) => isHeadingTag(leaf.element.tagName) && fold(leaf.text) === clues.identity?.id;
  return (
    claims.accounts.length > 1 || reading.fields.length > 2 || (reading.isProfile && reading.ownLeaves.some(isName))
  );
}
