// Lays mining open for the Inspector.

import type {
  ExplainedRecord,
  ExplainedTable,
  Explanation,
  SeedNode,
  TableVerdict,
} from '../../model/pages/explanation.ts';
import { inPreorder } from '../records/alignment.ts';
import type { DataRecord } from '../records/cut.ts';
import type { Seed } from '../records/seed.ts';
import type { AlignedTable } from '../records/table.ts';
import type { ListCandidate } from './lists/candidates.ts';
import { columnLocatorsOf } from './lists/corrections.ts';
import type { Mining } from './mine.ts';
import { shownCandidates, shownTable } from './shown.ts';

function seedNodesOf({ seed, columns }: AlignedTable): SeedNode[] {
  const columnOf = new Map(columns.map((column, at) => [column.seed, at]));
  const nodesFrom = (node: Seed, depth: number): SeedNode[] => [
    { tag: node.tag, depth, column: columnOf.get(node) ?? null, record: node.record },
    ...node.children.flatMap((child) => nodesFrom(child, depth + 1)),
  ];
  return nodesFrom(seed, 0);
}

function recordsOf({ context: { doc, matcher } }: Mining, { region, table }: ListCandidate): ExplainedRecord[] {
  const seeds = inPreorder([table.seed]);
  const shapesOf = (record: DataRecord) => record.map(({ shape }) => shape);
  const sizeOf = (record: DataRecord) => record.reduce((size, { shape }) => size + shape.size, 0);
  const model = region.records[table.seedRecord] ?? [];
  return region.records.map((record, row) => {
    const places = record.map((node) => doc.placeOf(node));
    const placed = new Map(inPreorder(record).map((node, at) => [table.slots[row]?.[at], doc.placeOf(node)]));
    return {
      places: [...new Set(places)],
      nodes: seeds.map((seed) => (seed === table.seed ? places[0] : placed.get(seed)) ?? null),
      similarity: (2 * matcher.matchForests(shapesOf(model), shapesOf(record))) / (sizeOf(model) + sizeOf(record)),
    };
  });
}

function verdictOf({ finder, reading }: Mining, candidate: ListCandidate): TableVerdict {
  const { weighing, arePeople, nameColumn, linkColumn } = finder.judgementOf(candidate);
  const list = reading.lists.find((one) => one.candidate === candidate);
  const listed = list?.isOwned ? 'contacts' : 'directory';
  return {
    outcome: list ? listed : arePeople ? 'bystanders' : 'not-people',
    relation: list?.relation ?? null,
    nameColumn,
    linkColumn,
    weighing,
    corrections: candidate.statements,
  };
}

export function explanationOf(mining: Mining, template: string): Explanation {
  const { context, finder, reading } = mining;
  const { doc, topic } = context;
  const locators = finder.locators();
  const tables = shownCandidates(mining).flatMap((candidate): ExplainedTable[] => {
    const { region, table, score } = candidate;
    const locator = locators.get(region);
    if (!locator) return [];
    const columnLocators = columnLocatorsOf(table);
    return [
      {
        ...shownTable(doc, candidate),
        locator,
        layout: region.layout,
        score,
        columns: table.columns.map(({ heading }, at) => ({ heading, locator: columnLocators[at] ?? '' })),
        seed: seedNodesOf(table),
        seedRecord: table.seedRecord,
        records: recordsOf(mining, candidate),
        verdict: verdictOf(mining, candidate),
      },
    ];
  });
  const relation = topic && topic.topic !== 'bystanders' && topic.topic !== 'links' ? topic.topic : null;
  return {
    site: doc.site,
    template,
    similarity: context.matcher.threshold,
    tables,
    owner: reading.owner,
    relation: topic && relation && { relation, source: topic.source, saw: topic.saw, place: topic.place },
    profile: reading.profile,
    talk: mining.talk?.verdict ?? null,
    authorship: mining.talk?.authorship?.() ?? null,
  };
}
