// A page's regions, each with what is needed to judge it. The costly parts are worked out only when asked for.

import weights from '../../../resources/weights/lists.json' with { type: 'json' };
import type { Statement } from '../../model/correction.ts';
import type { ListSign } from '../../model/explanation.ts';
import type { Weighing } from '../../model/signs.ts';
import type { Budget } from '../records/budget.ts';
import { scoreOf } from '../records/ranking.ts';
import type { Region } from '../records/regions.ts';
import { type AlignedTable, tableOf } from '../records/table.ts';
import type { TagNode } from '../records/tag-tree.ts';
import type { Zone } from '../records/zones.ts';
import { confidenceOf, type Seen, weigh } from '../weigh.ts';
import type { Caption } from './box.ts';
import { columnLocatorsOf } from './corrections.ts';
import { type Reading, readEntries } from './entries.ts';
import { SAMPLE_SIZE } from './rule.ts';
import type { Scene } from './scene.ts';
import type { Sighting } from './sighting.ts';
import { signsFor } from './signs.ts';
import { signsAgainst } from './signs-against.ts';

export interface Judgement extends Reading {
  weighing: Weighing<ListSign>;
  /** The analyst's word, or else whether it is likelier than not. */
  arePeople: boolean;
  /** For the facts that the table gives. */
  confidence: number;
}

export class Candidate {
  readonly region: Region;
  readonly caption: Caption | null;
  readonly first: TagNode;
  readonly zone: Zone;
  readonly score: number;
  /** What the analyst said about it, oldest first. */
  statements: Statement[] = [];
  readonly #scene: Scene;
  readonly #budget: Budget;
  #table: AlignedTable | undefined;

  constructor(scene: Scene, region: Region, caption: Caption | null, budget: Budget) {
    this.#scene = scene;
    this.#budget = budget;
    this.region = region;
    this.caption = caption;
    this.first = region.records[0]?.[0] ?? region.parent;
    this.zone = scene.zones.of(this.first);
    this.score = scoreOf(scene.tree, region, this.zone);
  }

  get table(): AlignedTable {
    this.#table ??= tableOf(this.#scene.tree, this.region, this.#budget);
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

  #weighed(reading: Reading, signs: Seen<ListSign>[]): Judgement {
    const weighing = weigh<ListSign>(weights, signs);
    const likelihood = confidenceOf(weighing.probability);
    const confidence = Number(this.saidPeople ?? likelihood);
    return { ...reading, weighing, confidence, arePeople: confidence >= 0.5 };
  }

  judge(context: Pick<Sighting, 'clues' | 'word' | 'shareOfBest'>): Judgement {
    const { region, caption, table } = this;
    const reading = readEntries(this.#scene, region, table, context.clues.patterns, this.#chosenNameColumn());
    const entries = reading.entries.filter(({ row }) => row < SAMPLE_SIZE);
    const sighting = { ...context, scene: this.#scene, region, caption, columns: table.columns, entries };
    return this.#weighed(reading, [...signsFor(sighting), ...signsAgainst(sighting)]);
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
