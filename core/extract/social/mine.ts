// Mining, from a parsed page to claims and tables.

import { fold } from '../../greek/fold.ts';
import type { Claims, ListOf } from '../../model/claims.ts';
import type { Correction } from '../../model/correction.ts';
import type { Cell, Table } from '../../model/findings.ts';
import type { HtmlPage } from '../html/page.ts';
import { Budget } from '../records/budget.ts';
import { isHeadingTag } from '../records/headings.ts';
import { type TagNode, tagTreeOf } from '../records/tag-tree.ts';
import { DEFAULT_SIMILARITY, TreeMatcher } from '../records/tree-matching.ts';
import type { Candidate } from './candidates.ts';
import { claimsOf } from './claims.ts';
import { appliesTo } from './corrections.ts';
import { ownerCluesOf } from './owner-clues.ts';
import { type PageTopic, pageTopicOf, type TermReader } from './page-topic.ts';
import { type PageReading, readPage } from './reading.ts';
import { Scene } from './scene.ts';
import type { Setting } from './setting.ts';
import { Survey } from './survey.ts';
import { templateOf } from './template.ts';

/** A page reports so many tables, and any further ones that hold people. */
export const MAX_TABLES = 20;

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
  template: string;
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

/** Null for a page without a body. Throws the problem `too-complex` past the budget. */
export function mine(
  page: HtmlPage,
  declared: Claims,
  lead: ListOf | undefined,
  options: MiningOptions,
): Mining | null {
  const budget = new Budget();
  const tree = tagTreeOf(page, budget);
  if (!tree) return null;
  const scene = new Scene(page, tree);
  const template = templateOf(scene);
  const corrections = options.corrections?.filter((one) => appliesTo(one, { site: scene.site, template })) ?? [];
  const similarity = options.similarity ?? corrections.at(-1)?.similarity ?? DEFAULT_SIMILARITY;
  const topic = pageTopicOf(scene, options.readTerms) ?? topicOfLead(scene, lead);
  const isList = topic !== null || corrections.some(({ statement }) => statement.says === 'relation');
  const clues = ownerCluesOf(scene, isList);
  const setting = { scene, clues, topic, corrections, matcher: new TreeMatcher(similarity, budget), budget };
  const survey = new Survey(setting);
  const reading = readPage(setting, survey, lead);
  return { setting, survey, reading, template, claims: claimsOf(setting, survey, reading, declared) };
}

/** A wall's address still looks like a profile's, but it shows no list, no fields and no heading with the name. */
export function showsPeople({ claims, reading, setting: { clues } }: Mining): boolean {
  const isName = (leaf: TagNode) => isHeadingTag(leaf.element.tagName) && fold(leaf.text) === clues.identity?.id;
  return (
    claims.accounts.length > 1 || reading.fields.length > 2 || (reading.isProfile && reading.ownLeaves.some(isName))
  );
}

/** The tables to show: the page's own list of people first, and then by score. */
export function shownCandidates({ survey, reading }: Mining): Candidate[] {
  const listed = reading.lists.map(({ candidate }) => candidate);
  const main = reading.isProfile ? [] : listed.filter(({ zone }) => zone === 'main').slice(0, 1);
  const best = survey.candidates.filter(({ region }) => region.layout !== 'lone').slice(0, MAX_TABLES);
  const corrected = survey.candidates.filter(({ statements }) => statements.length > 0);
  return [...new Set([...main, ...best, ...listed, ...corrected])];
}

export function shownTable(scene: Scene, { region, table }: Candidate): Table {
  const cellOf = (leaf: TagNode | null | undefined): Cell | null => {
    if (!leaf) return null;
    const image = leaf.tag === 'img' ? scene.page.addressIn(leaf.element, 'src') : null;
    return {
      text: leaf.text,
      ...(leaf.href && { href: leaf.href }),
      ...(image && { image }),
      place: scene.placeOf(leaf),
    };
  };
  const rows = region.records.map((_, row) => table.columns.map(({ cells }) => cellOf(cells[row])));
  return { place: scene.placeOf(region.parent), rows };
}
