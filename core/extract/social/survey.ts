// Finds a page's lists and says which of them are people, before anything is known of whose they are.

import type { TableLocator } from '../../model/correction.ts';
import type { ListSign } from '../../model/explanation.ts';
import { joinGroups } from '../records/groups.ts';
import { findRegions, type Region } from '../records/regions.ts';
import type { Seen } from '../weigh.ts';
import type { Address } from './address.ts';
import { captionOfBlogs } from './blogs.ts';
import type { Caption } from './box.ts';
import { Candidate, degreeOf, type Judgement } from './candidates.ts';
import { captionOf } from './caption.ts';
import { isSameTable, locatorsOf } from './corrections.ts';
import type { Entry } from './entries.ts';
import { isRecordLike, loneRegionsOf, somebodyTestOf } from './lone.ts';
import type { Setting } from './setting.ts';
import type { Sighting } from './sighting.ts';
import { mayShowSigns } from './signs.ts';
import { isPersonal } from './words.ts';

/** Only so many of a page's regions, the best-scoring, are searched for people. */
export const MAX_REGIONS = 400;
/** A table that scores this share of the best one may be the page's main list. */
export const MIN_MAIN_SHARE = 0.5;

const MAX_BOXES = 4;

export interface PossibleList {
  candidate: Candidate;
  locator: TableLocator;
  entries: Entry[];
  probability: number;
}

export class Survey {
  /** The best-scoring first. */
  readonly candidates: Candidate[];
  readonly #setting: Setting;
  readonly #judgements = new Map<Candidate, Judgement>();
  readonly #captions = new Map<Region, Caption | null>();
  readonly #regions: Region[];
  #bestScore = 0;

  /** Without `mayHoldLists`, it finds nothing and costs nothing. */
  constructor(setting: Setting, mayHoldLists: boolean) {
    const { scene, matcher } = setting;
    this.#setting = setting;
    const mayJoin = (earlier: Region, later: Region) => this.#kindOf(earlier) === this.#kindOf(later);
    this.#regions = mayHoldLists ? joinGroups(scene.tree, findRegions(scene.tree, matcher), matcher, mayJoin) : [];
    this.candidates = this.#regions.map((region) => this.#candidateOf(region)).sort((a, b) => b.score - a.score);
    this.candidates.splice(MAX_REGIONS);
    this.#bestScore = this.candidates[0]?.score ?? 0;
    this.#correct();
    const isSomebody = mayHoldLists && somebodyTestOf(setting);
    if (isSomebody) this.addLoneRecords(isSomebody);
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
    const { scene, budget } = this.#setting;
    return new Candidate(scene, region, captionOfBlogs(scene, region, this.#captionOf(region)), budget);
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

  /** Makes a list of one of each link to somebody that no list holds. */
  addLoneRecords(isSomebody: (address: Address) => boolean): void {
    const listed = this.candidates
      .filter((one) => one.region.layout === 'lone' || this.#settlesItsLinks(one))
      .map(({ region }) => region);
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
    const judgement = this.judgementOf(candidate);
    const credits = (['repeats', 'other-subject', 'post-markup'] as const).some(
      (code) => degreeOf(judgement, code) > 0.5,
    );
    return judgement.arePeople || (isLong && credits);
  }

  shareOfBest({ score }: Candidate): number {
    return Math.min(1, score / (this.#bestScore || score || 1));
  }

  /** Whether the page's own word for its list speaks of this table. */
  inheritsTopic(candidate: Candidate): boolean {
    const { topic } = this.#setting;
    const { zone, caption, region } = candidate;
    if (!topic || zone !== 'main' || caption?.topic === 'bystanders') return false;
    if (caption?.topic || (topic.topic === 'members' && (region.layout !== 'lone' || candidate.first.tag === 'tr')))
      return true;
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
    const inherited = this.inheritsTopic(candidate) ? this.#setting.topic : null;
    // "Blogs" heads a part of a blogroll's page.
    if (!caption?.topic || caption.topic === 'bystanders' || (caption.topic === 'links' && inherited)) return inherited;
    return { topic: caption.topic, saw: caption.text };
  }

  /** Whether a table can give a claim at all. A crawl aligns no other. */
  mayMatter(candidate: Candidate): boolean {
    if (candidate.saidPeople !== null) return true;
    if (this.#setting.isDiscussion) return this.wordFor(candidate) !== null;
    const isMain = candidate.region.layout !== 'lone' && this.shareOfBest(candidate) >= MIN_MAIN_SHARE;
    // The site's other pages may tell what a box under an unknown word is.
    const isBox =
      candidate.caption?.topic === null && candidate.zone !== 'menu' && this.#setting.clues.identity !== null;
    return (
      this.wordFor(candidate) !== null || ((isMain || isBox) && mayShowSigns(this.#setting.scene, candidate.region))
    );
  }

  judgementOf(candidate: Candidate): Judgement {
    let judgement = this.#judgements.get(candidate);
    if (!judgement) {
      judgement = candidate.judge({
        clues: this.#setting.clues,
        word: this.wordFor(candidate),
        shareOfBest: this.shareOfBest(candidate),
      });
      this.#judgements.set(candidate, judgement);
    }
    return judgement;
  }

  /** Weighs a table again, with what other tables or other pages show. */
  addSigns(candidate: Candidate, signs: readonly Seen<ListSign>[]): void {
    this.#judgements.set(candidate, candidate.judgeAgain(this.judgementOf(candidate), signs));
  }

  /** Every table that could be a list of people, whatever its verdict, and under any word or none. */
  possibleLists(): PossibleList[] {
    const locators = this.locators();
    return this.candidates.flatMap((candidate) => {
      const locator = locators.get(candidate.region);
      const isPossible = this.mayMatter(candidate) || mayShowSigns(this.#setting.scene, candidate.region);
      if (!locator || !isPossible) return [];
      const { entries, weighing } = this.judgementOf(candidate);
      return { candidate, locator, entries, probability: weighing.probability };
    });
  }
}
