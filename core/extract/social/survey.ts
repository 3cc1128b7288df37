// Finds a page's lists and says which of them are people, before anything is known of whose they are.

import type { TableLocator } from '../../model/correction.ts';
import { joinGroups } from '../records/groups.ts';
import { findRegions, type Region } from '../records/regions.ts';
import type { Caption } from './box.ts';
import { Candidate, type Judgement } from './candidates.ts';
import { captionOf } from './caption.ts';
import { isSameTable, locatorsOf } from './corrections.ts';
import { isRecordLike, loneRegionsOf, somebodyTestOf } from './lone.ts';
import { hasPassed } from './rule.ts';
import type { Setting } from './setting.ts';
import { mayShowSigns, type Sighting } from './signs.ts';
import { isPersonal } from './words.ts';

/** Only so many of a page's regions, the best-scoring, are searched for people. */
export const MAX_REGIONS = 400;
/** A table that scores this share of the best one may be the page's main list. */
export const MIN_MAIN_SHARE = 0.5;

const MAX_BOXES = 4;

export class Survey {
  /** The best-scoring first. */
  readonly candidates: Candidate[];
  readonly #setting: Setting;
  readonly #judgements = new Map<Candidate, Judgement>();
  readonly #captions = new Map<Region, Caption | null>();
  readonly #regions: Region[];
  #bestScore = 0;

  constructor(setting: Setting) {
    const { scene, matcher } = setting;
    this.#setting = setting;
    const mayJoin = (earlier: Region, later: Region) => this.#kindOf(earlier) === this.#kindOf(later);
    this.#regions = joinGroups(scene.tree, findRegions(scene.tree, matcher), matcher, mayJoin);
    this.candidates = this.#regions.map((region) => this.#candidateOf(region)).sort((a, b) => b.score - a.score);
    this.candidates.splice(MAX_REGIONS);
    this.#bestScore = this.candidates[0]?.score ?? 0;
    this.#correct();
    this.#addLoneRecords();
  }

  #captionOf(region: Region): Caption | null {
    if (!this.#captions.has(region)) this.#captions.set(region, captionOf(this.#setting.scene, region));
    return this.#captions.get(region) ?? null;
  }

  /** Groups of a directory may have any headings. Friends and visitors are never one list. */
  #kindOf(region: Region): string {
    const { scene, topic } = this.#setting;
    const caption = this.#captionOf(region);
    const isBox = scene.zones.of(region.parent) === 'side' || isPersonal(topic?.topic);
    return caption?.topic && caption.topic !== 'members' ? caption.topic : isBox ? (caption?.text ?? '') : '';
  }

  #candidateOf(region: Region): Candidate {
    return new Candidate(this.#setting.scene, region, this.#captionOf(region), this.#setting.budget);
  }

  locators(): Map<Region, TableLocator> {
    return locatorsOf(this.#regions, (region) => this.#captionOf(region));
  }

  #correct(): void {
    const { corrections } = this.#setting;
    if (corrections.length === 0) return;
    const locators = this.locators();
    for (const candidate of this.candidates) {
      const locator = locators.get(candidate.region);
      const own = corrections.filter(({ table }) => locator && isSameTable(table, locator));
      candidate.statements = own.map(({ statement }) => statement);
    }
  }

  #addLoneRecords(): void {
    const isSomebody = somebodyTestOf(this.#setting);
    if (!isSomebody) return;
    const listed = this.candidates.filter((one) => this.#settlesItsLinks(one)).map(({ region }) => region);
    for (const region of loneRegionsOf(this.#setting.scene, listed, isSomebody)) {
      this.#regions.push(region);
      this.candidates.push(this.#candidateOf(region));
    }
    this.#correct();
  }

  /** A few unlike records may be boxes, one of which holds a list of one. */
  #settlesItsLinks(candidate: Candidate): boolean {
    const isLong = candidate.region.records.length > MAX_BOXES;
    if (candidate.saidPeople !== null) return true;
    if (!this.mayMatter(candidate)) return isLong;
    const { arePeople, rules } = this.judgementOf(candidate);
    return arePeople || (isLong && !(hasPassed(rules, 'distinct-links') && hasPassed(rules, 'about-the-person')));
  }

  shareOfBest({ score }: Candidate): number {
    return Math.min(1, score / (this.#bestScore || score || 1));
  }

  /** Whether the page's own word for its list speaks of this table. */
  inheritsTopic(candidate: Candidate): boolean {
    const { topic } = this.#setting;
    const { zone, caption, region } = candidate;
    if (!topic || zone !== 'main' || caption?.topic === 'bystanders') return false;
    if (caption?.topic || (topic.topic === 'members' && region.layout !== 'lone')) return true;
    if (region.layout === 'lone') return caption === null && isPersonal(topic.topic) && isRecordLike(candidate.first);
    return (
      caption === null ||
      caption.node.tag === 'h1' ||
      this.shareOfBest(candidate) >= MIN_MAIN_SHARE ||
      !isPersonal(topic.topic)
    );
  }

  wordFor(candidate: Candidate): Sighting['word'] {
    const { caption } = candidate;
    if (caption?.topic && caption.topic !== 'bystanders') return { topic: caption.topic, saw: caption.text };
    return this.inheritsTopic(candidate) ? this.#setting.topic : null;
  }

  /** Whether a table can give a claim at all. A crawl aligns no other. */
  mayMatter(candidate: Candidate): boolean {
    if (candidate.saidPeople !== null) return true;
    const isMain = candidate.region.layout !== 'lone' && this.shareOfBest(candidate) >= MIN_MAIN_SHARE;
    return this.wordFor(candidate) !== null || (isMain && mayShowSigns(this.#setting.scene, candidate.region));
  }

  judgementOf(candidate: Candidate): Judgement {
    let judgement = this.#judgements.get(candidate);
    if (!judgement) {
      judgement = candidate.judge(this.#setting.clues.patterns, this.wordFor(candidate));
      this.#judgements.set(candidate, judgement);
    }
    return judgement;
  }
}
