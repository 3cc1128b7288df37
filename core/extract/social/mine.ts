// Mining, from a parsed page to claims and tables.

import { fold } from '../../greek/fold.ts';
import type { Claims, ListOf } from '../../model/claims.ts';
import type { Correction } from '../../model/correction.ts';
import type { Findings } from '../../model/findings.ts';
import { siteOf } from '../../url/site.ts';
import type { HtmlPage } from '../html/page.ts';
import { Budget } from '../records/budget.ts';
import { isHeadingTag } from '../records/headings.ts';
import type { TagNode } from '../records/tag-tree.ts';
import { tagTreeOf } from '../records/tree-builder.ts';
import { DEFAULT_SIMILARITY, TreeMatcher } from '../records/tree-matching.ts';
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
}

export interface Mining {
  setting: Setting;
  survey: Survey;
  reading: PageReading;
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
  const isWanted = isAskedFor || mayBeAboutPeople(page, declared, address, request.readTerms);
  return {
    template: known.template,
    mining: isWanted ? mineTables(page, declared, { ...request, corrections }) : null,
  };
}

function mineTables(
  page: HtmlPage,
  declared: Claims,
  options: MiningRequest & { corrections: Correction[] },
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
  return { setting, survey, reading, claims: claimsOf(setting, survey, reading, declared) };
}

/** A wall's address still looks like a profile's, but it shows no list, no fields and no heading with the name. */
export function showsPeople({ claims, reading, setting: { clues } }: Mining): boolean {
  const isName = (leaf: TagNode) => isHeadingTag(leaf.element.tagName) && fold(leaf.text) === clues.identity?.id;
  return (
    claims.accounts.length > 1 || reading.fields.length > 2 || (reading.isProfile && reading.ownLeaves.some(isName))
  );
}
