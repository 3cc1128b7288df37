// Teaching by pointing, as far as it needs a page to be read.

import { type ExtractOptions, explain } from '../extract/extract.ts';
import { generalise } from '../extract/lessons/generalise.ts';
import type { PageDocument } from '../extract/social/page/document.ts';
import type { Leaf, Lesson, Pointing } from '../model/decisions/lesson.ts';
import { correctionOf, type Explanation } from '../model/pages/explanation.ts';
import type { Source } from '../model/pages/findings.ts';
import { Problem } from '../model/problem.ts';

const MAX_LEAF_CHARS = 300;

export interface TeachRequest extends Pick<ExtractOptions, 'corrections' | 'model' | 'capturedAt'> {
  source: Source;
}

async function readForTeaching({ source, ...options }: TeachRequest, readTerms: ExtractOptions['readTerms']) {
  const { findings, explanation, doc } = await explain(source, { ...options, readTerms });
  if (doc && explanation) return { findings, explanation, doc };
  throw new Problem('cannot-teach', 'Parea cannot read this page’s layout, so it cannot be taught.', {
    cause: 'unread',
  });
}

export async function leavesToPointAt(request: TeachRequest, readTerms: ExtractOptions['readTerms']): Promise<Leaf[]> {
  const { doc } = await readForTeaching(request, readTerms);
  return doc.tree.leaves.map((leaf) => ({
    place: doc.placeOf(leaf),
    text: leaf.text.slice(0, MAX_LEAF_CHARS),
    isLink: leaf.href !== null,
  }));
}

/** The list of people that a leaf is a cell of, with its column. */
function listAround({ tables }: Explanation, doc: PageDocument, index: number) {
  const leaf = doc.tree.leaves[index];
  const place = leaf && doc.placeOf(leaf);
  for (const table of tables) {
    const isListed = table.verdict.outcome === 'contacts' || table.verdict.outcome === 'directory';
    const columns = table.rows.map((row) =>
      row.findIndex((cell) => cell && cell.place === place && cell.text === leaf?.text),
    );
    const column = columns.find((at) => at >= 0);
    if (isListed && column !== undefined) return { table, column };
  }
  return null;
}

/** In a list that was found, a name stands for its column, and "nobodies" for the list. */
export async function lessonFrom(
  { pointing, ...request }: TeachRequest & { pointing: Pointing },
  readTerms: ExtractOptions['readTerms'],
): Promise<Lesson> {
  const { findings, explanation, doc } = await readForTeaching(request, readTerms);
  const lessonOf = (said: Pointing) => ({
    site: explanation.site,
    template: explanation.template,
    teaches: generalise(doc, findings, said),
  });
  if (pointing.role !== 'name' && pointing.role !== 'nobodies') return lessonOf(pointing);
  const list = listAround(explanation, doc, pointing.leaf);
  if (!list) return lessonOf(pointing);
  const { table, column } = list;
  if (pointing.role === 'nobodies') return correctionOf(explanation, table, { says: 'not-people' });
  const places = new Set(table.rows.map((row) => row[column]?.place));
  const other = doc.tree.leaves.findIndex((leaf, at) => at !== pointing.leaf && places.has(doc.placeOf(leaf)));
  // A column is taken whole.
  return pointing.part !== undefined && other >= 0
    ? lessonOf({ ...pointing, role: 'list', other, relation: table.verdict.relation?.relation ?? 'members' })
    : correctionOf(explanation, table, { says: 'name-column', column: table.columns[column]?.locator ?? '' });
}
