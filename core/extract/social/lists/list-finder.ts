// Finds a page's lists and says which of them are people, before anything is known of whose they are.

import type { TableLocator } from '../../../model/decisions/correction.ts';
import type { ListSign } from '../../../model/pages/explanation.ts';
import { joinGroups } from '../../records/groups.ts';
import { findRegions, type Region } from '../../records/regions.ts';
import type { Seen } from '../../weigh.ts';
import type { Address } from '../addresses/address.ts';
import { captionOfBlogs } from '../page/blogs.ts';
import type { PageContext } from '../page/context.ts';
import { isPersonal } from '../vocabulary/words.ts';
import type { Caption } from './box.ts';
import { degreeOf, type Judgement, ListCandidate } from './candidates.ts';
import { captionOf } from './caption.ts';
import { isSameTable, locatorsOf } from './corrections.ts';
import type { ListEntry } from './entries.ts';
import { isRecordLike, loneRegionsOf, somebodyTestOf } from './lone-records.ts';
import type { SignContext } from './sign-context.ts';
import { mayShowSigns } from './signs.ts';

/** Only so many of a page's regions, the best-scoring, are searched for people. */
const MAX_REGIONS = 400;
/** A table that scores this share of the best one may be the page's main list. */
export const MIN_MAIN_SHARE = 0.5;

const MAX_BOXES = 4;

export interface PossibleList {
  candidate: ListCandidate;
  locator: TableLocator;
  entries: ListEntry[];
  probability: number;
}

export class ListFinder {
  /** The best-scoring first. */
  readonly candidates: ListCandidate[];
  readonly #context: PageContext;
  readonly #judgements = new Map<ListCandidate, Judgement>();
  readonly #captions = new Map<Region, Caption | null>();
  readonly #regions: Region[];
  #bestScore = 0;

  /** Without `mayHoldLists`, it finds nothing and costs nothing. */
  constructor(context: PageContext, mayHoldLists: boolean) {
    const { doc, matcher } = context;
    this.#context = context;
    const mayJoin = (earlier: Region, later: Region) => this.#kindOf(earlier) === this.#kindOf(later);
    this.#regions = mayHoldLists ? joinGroups(doc.tree, findRegions(doc.tree, matcher), matcher, mayJoin) : [];
    this.candidates = this.#regions.map((region) => this.#candidateOf(region)).sort((a, b) => b.score - a.score);
    this.candidates.splice(MAX_REGIONS);
    this.#bestScore = this.candidates[0]?.score ?? 0;
    this.#correct();
    const isSomebody = mayHoldLists && somebodyTestOf(context);
    if (isSomebody) this.addLoneRecords(isSomebody);
  }

  #captionOf(region: Region): Caption | null {
    if (!this.#captions.has(region)) this.#captions.set(region, captionOf(this.#context.doc, region));
    return this.#captions.get(region) ?? null;
  }

  /** Groups of a directory may have any headings. Friends and visitors are never one list. */
  #kindOf(region: Region): string {
    const { doc, topic } = this.#context;
    const caption = this.#captionOf(region);
    const isBox = doc.zones.of(region.parent) === 'side' || isPersonal(topic?.topic);
    return caption?.topic && caption.topic !== 'members' ? caption.topic : isBox ? (caption?.text ?? '') : '';
  }

  #candidateOf(region: Region): ListCandidate {
    const { doc, budget } = this.#context;
    return new ListCandidate(doc, region, captionOfBlogs(doc, region, this.#captionOf(region)), budget);
  }

  locators(): Map<Region, TableLocator> {
    return locatorsOf(this.#regions, (region) => this.#captionOf(region));
  }

  #correct(): void {
    const { corrections } = this.#context;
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
    for (const region of loneRegionsOf(this.#context.doc, listed, isSomebody)) {
      this.#regions.push(region);
      this.candidates.push(this.#candidateOf(region));
    }
    this.#correct();
  }

  /** A few unlike records may be boxes, one of which holds a list of one. */
  #settlesItsLinks(candidate: ListCandidate): boolean {
    const isLong = candidate.region.records.length > MAX_BOXES;
    if (candidate.saidPeople !== null) return true;
    if (!this.mayMatter(candidate)) return isLong;
    const judgement = this.judgementOf(candidate);
    const credits = (['repeats', 'other-subject', 'post-markup'] as const).some(
      (code) => degreeOf(judgement, code) > 0.5,
    );
    return judgement.arePeople || (isLong && credits);
  }

  shareOfBest({ score }: ListCandidate): number {
    return Math.min(1, score / (this.#bestScore || score || 1));
  }

  /** Whether the page's own word for its list speaks of this table. */
  inheritsTopic(candidate: ListCandidate): boolean {
    const { topic } = this.#context;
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

  wordFor(candidate: ListCandidate): SignContext['word'] {
    const { caption } = candidate;
    const inherited = this.inheritsTopic(candidate) ? this.#context.topic : null;
    // "Blogs" heads a part of a blogroll's page.
    if (!caption?.topic || caption.topic === 'bystanders' || (caption.topic === 'links' && inherited)) return inherited;
    return { topic: caption.topic, saw: caption.text };
  }

  /** Whether a table can give a claim at all. A crawl aligns no other. */
  mayMatter(candidate: ListCandidate): boolean {
    if (candidate.saidPeople !== null) return true;
    if (this.#context.isDiscussion) return this.wordFor(candidate) !== null;
    const isMain = candidate.region.layout !== 'lone' && this.shareOfBest(candidate) >= MIN_MAIN_SHARE;
    // The site's other pages may tell what a box under an unknown word is.
    const isBox =
      candidate.caption?.topic === null && candidate.zone !== 'menu' && this.#context.clues.identity !== null;
    return this.wordFor(candidate) !== null || ((isMain || isBox) && mayShowSigns(this.#context.doc, candidate.region));
  }

  judgementOf(candidate: ListCandidate): Judgement {
    let judgement = this.#judgements.get(candidate);
    if (!judgement) {
      judgement = candidate.judge({
        clues: this.#context.clues,
        isDiscussion: this.#context.isDiscussion,
        word: this.wordFor(candidate),
        shareOfBest: this.shareOfBest(candidate),
      });
      this.#judgements.set(candidate, judgement);
    }
    return judgement;
  }

  /** Weighs a table again, with what other tables or other pages show. */
  addSigns(candidate: ListCandidate, signs: readonly Seen<ListSign>[]): void {
    this.#judgements.set(candidate, candidate.judgeAgain(this.judgementOf(candidate), signs));
  }

  /** Every table that could be a list of people, whatever its verdict, and under any word or none. */
  possibleLists(): PossibleList[] {
    const locators = this.locators();
    return this.candidates.flatMap((candidate) => {
      const locator = locators.get(candidate.region);
      const isPossible = this.mayMatter(candidate) || mayShowSigns(this.#context.doc, candidate.region);
      if (!locator || !isPossible) return [];
      const { entries, weighing } = this.judgementOf(candidate);
      return { candidate, locator, entries, probability: weighing.probability };
    });
  }
}
