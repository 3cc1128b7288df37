// A page's regions, each with what is needed to judge it. The costly parts are worked out only when asked for.

import type { Statement } from '../../model/correction.ts';
import type { ContactRule, RuleResult, Sign } from '../../model/explanation.ts';
import type { Budget } from '../records/budget.ts';
import { scoreOf } from '../records/ranking.ts';
import type { Region } from '../records/regions.ts';
import { type AlignedTable, tableOf } from '../records/table.ts';
import type { TagNode } from '../records/tag-tree.ts';
import type { Zone } from '../records/zones.ts';
import type { Caption } from './box.ts';
import { contactRulesOf } from './contact-rules.ts';
import { columnLocatorsOf } from './corrections.ts';
import { type Reading, readEntries } from './entries.ts';
import { SAMPLE_SIZE } from './rule.ts';
import type { Scene } from './scene.ts';
import type { Sighting } from './signs.ts';

export interface Judgement extends Reading {
  rules: RuleResult<ContactRule | Sign>[];
  arePeople: boolean;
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

  judge(ownerPatterns: ReadonlySet<string>, word: Sighting['word']): Judgement {
    const scene = this.#scene;
    const reading = readEntries(scene, this.region, this.table, ownerPatterns, this.#chosenNameColumn());
    const entries = reading.entries.filter(({ row }) => row < SAMPLE_SIZE);
    const sighting = { scene, entries, columns: this.table.columns, ownerPatterns, word };
    const rules = contactRulesOf(sighting, this.region, this.caption);
    const arePeople = this.saidPeople ?? rules.every((rule) => rule.passed || rule.points !== null);
    return { ...reading, rules, arePeople };
  }
}
