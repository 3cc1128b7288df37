// A page's regions, each with what is needed to judge it. The costly parts are worked out only when asked for.

import weights from '../../../../resources/weights/lists.json' with { type: 'json' };
import type { Statement } from '../../../model/decisions/correction.ts';
import type { ListSign } from '../../../model/pages/explanation.ts';
import type { Weighing } from '../../../model/pages/signs.ts';
import type { StepBudget } from '../../records/budget.ts';
import { scoreOf } from '../../records/ranking.ts';
import type { Region } from '../../records/regions.ts';
import { type AlignedTable, tableOf } from '../../records/table.ts';
import type { TagNode } from '../../records/tag-tree.ts';
import type { Zone } from '../../records/zones.ts';
import { confidenceOf, type Seen, weigh } from '../../weigh.ts';
import type { PageDocument } from '../page/document.ts';
import type { Caption } from './box.ts';
import { columnLocatorsOf } from './corrections.ts';
import { type ListEntries, readEntries } from './entries.ts';
import { SAMPLE_SIZE } from './sample.ts';
import type { SignContext } from './sign-context.ts';
import { signsFor } from './signs.ts';
import { signsAgainst } from './signs-against.ts';

export interface Judgement extends ListEntries {
  weighing: Weighing<ListSign>;
  /** The analyst's word, or else whether it is likelier than not. */
  arePeople: boolean;
  /** For the facts that the table gives. */
  confidence: number;
}

export class ListCandidate {
  readonly region: Region;
  readonly caption: Caption | null;
  readonly first: TagNode;
  readonly zone: Zone;
  readonly score: number;
  /** What the analyst said about it, oldest first. */
  statements: Statement[] = [];
  readonly #doc: PageDocument;
  readonly #budget: StepBudget;
  #table: AlignedTable | undefined;

  constructor(doc: PageDocument, region: Region, caption: Caption | null, budget: StepBudget) {
    this.#doc = doc;
    this.#budget = budget;
    this.region = region;
    this.caption = caption;
    this.first = region.records[0]?.[0] ?? region.parent;
    this.zone = doc.zones.of(this.first);
    this.score = scoreOf(doc.tree, region, this.zone);
  }

  get table(): AlignedTable {
    this.#table ??= tableOf(this.#doc.tree, this.region, this.#budget);
    return this.#table;
  }

  /** Whether the analyst's last word was that these are people; null when nothing was said. */
  get saidPeople(): boolean | null {
    const last = this.statements.at(-1);
    return last ? last.says !== 'not-people' : null;
  }

  #chosenNameColumn(): number | null {
    const chosen = this.statements.findLast((statement) => statement.says === 'name-column');
    const at = chosen ? columnLocatorsOf(this.table).indexOf(chosen.column) : -1;
    return at < 0 ? null : at;
  }

  #weighed(reading: ListEntries, signs: Seen<ListSign>[]): Judgement {
    const weighing = weigh<ListSign>(weights, signs);
    const likelihood = confidenceOf(weighing.probability);
    const confidence = Number(this.saidPeople ?? likelihood);
    return { ...reading, weighing, confidence, arePeople: confidence >= 0.5 };
  }

  judge(context: Pick<SignContext, 'clues' | 'isDiscussion' | 'word' | 'shareOfBest'>): Judgement {
    const { region, caption, table } = this;
    const reading = readEntries(this.#doc, region, table, context.clues.patterns, this.#chosenNameColumn());
    const entries = reading.entries.filter(({ row }) => row < SAMPLE_SIZE);
    const signContext = { ...context, doc: this.#doc, region, caption, columns: table.columns, entries };
    return this.#weighed(reading, [...signsFor(signContext), ...signsAgainst(signContext)]);
  }

  /** With further signs, which replace any of the same code. */
  judgeAgain(judgement: Judgement, signs: readonly Seen<ListSign>[]): Judgement {
    const kept = judgement.weighing.signs.filter(({ code }) => !signs.some((sign) => sign.code === code));
    return this.#weighed(judgement, [...kept, ...signs]);
  }
}

/** How far one sign holds. */
export function degreeOf({ weighing }: Judgement, code: ListSign): number {
  return weighing.signs.find((sign) => sign.code === code)?.value ?? 0;
}
