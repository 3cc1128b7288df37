// Finds a corrected table again on other pages.

import type { TableLocator } from '../../../model/decisions/correction.ts';
import type { Lesson } from '../../../model/decisions/lesson.ts';
import { pathOf } from '../../records/groups.ts';
import type { Region } from '../../records/regions.ts';
import type { Seed } from '../../records/seed.ts';
import type { AlignedTable } from '../../records/table.ts';
import { sameTemplate } from '../page/template.ts';
import { wordsIn } from '../vocabulary/phrase-table.ts';
import { LOCATOR_TOPICS, TOPICS, topicOfWords, wordsInNames } from '../vocabulary/words.ts';
import type { Caption } from './box.ts';

/** Whether a lesson speaks of a page. */
export function appliesTo(lesson: Lesson, page: { site: string; template: string }): boolean {
  return lesson.site === page.site && sameTemplate(lesson.template, page.template);
}

function recordPathOf({ records }: Region): string {
  const first = records[0]?.[0];
  // A record's own class may be `first` or `odd`.
  return first?.parent ? `${pathOf(first.parent)}/${first.tag}` : '';
}

/** A word that Parea learns later must not rename the table that an analyst corrected for the lack of it. */
function locatorTopicOf(caption: Caption | null): string {
  if (!caption?.topic) return '';
  if (caption.source === 'heading') return topicOfWords(wordsIn(caption.text), LOCATOR_TOPICS) ?? '';
  const { topic } = caption;
  const words = wordsInNames(caption.text);
  return TOPICS.mentions(words, topic) && !LOCATOR_TOPICS.mentions(words, topic) ? '' : topic;
}

/** A locator for each of a page's regions, which come in document order. */
export function locatorsOf(
  regions: Region[],
  captionOf: (region: Region) => Caption | null,
): Map<Region, TableLocator> {
  const turns = new Map<string, number>();
  return new Map(
    regions.map((region) => {
      const path = recordPathOf(region);
      const topic = locatorTopicOf(captionOf(region));
      const turn = turns.get(`${path} ${topic}`) ?? 0;
      turns.set(`${path} ${topic}`, turn + 1);
      return [region, { path, topic, turn }];
    }),
  );
}

export function isSameTable(one: TableLocator, other: TableLocator): boolean {
  return one.path === other.path && one.topic === other.topic && one.turn === other.turn;
}

/** Each column's way down the seed tree, as `td:1/a.name:0`: tag, class and turn among siblings of both. */
export function columnLocatorsOf({ seed, columns }: AlignedTable): string[] {
  const paths = new Map<Seed, string>();
  const visit = ({ children }: Seed, path: string): void => {
    const turns = new Map<string, number>();
    for (const child of children) {
      // A record's class and a cell's may alternate down the list.
      const step = path === '' || child.tag === 'td' || !child.kind ? child.tag : `${child.tag}.${child.kind}`;
      const turn = turns.get(step) ?? 0;
      turns.set(step, turn + 1);
      paths.set(child, `${path}/${step}:${turn}`);
      visit(child, `${path}/${step}:${turn}`);
    }
  };
  visit(seed, '');
  return columns.map((column) => paths.get(column.seed) ?? '');
}
