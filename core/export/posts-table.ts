// Posts as one table, for CSV and xlsx.

import type { Details } from '../model/graph/export.ts';
import type { Person } from '../model/graph/graph.ts';
import type { PostFormat } from '../model/graph/posts.ts';
import { compareText } from '../network/collections.ts';
import type { FileContent } from '../store/disk/files.ts';
import { chunksOf } from './chunks.ts';
import { screenFor } from './details/screen.ts';
import { csvLines } from './formats/csv.ts';
import { workbook } from './formats/xlsx.ts';
import type { Pseudonym } from './pseudonyms.ts';
import { openId } from './tabulate.ts';
import type { ExportValue } from './tabulation.ts';

export interface ExportedPost {
  author: Person;
  repliesTo: Person | undefined;
  date: string | null;
  site: string;
  url: string;
  discussion: string;
  discussionUrl: string;
  /** Tells apart the discussions that only one index lists, and so share its address. */
  discussionKey: string;
  text: string | null;
  gone: boolean;
}

/** Ids are those of the network's export, so that the two can be joined. */
export function* namedPosts(rows: Iterable<ExportedPost>, asked: Details): Generator<ExportValue[]> {
  const labelOf = ({ label, attributes }: Person) => screenFor(asked, attributes)(label);
  yield 'date author author_id replies_to replies_to_id discussion text site url discussion_url gone'.split(' ');
  for (const { author, repliesTo, date, site, url, discussion, discussionUrl, text, gone } of rows) {
    const screen = screenFor(asked, author.attributes);
    const people = [author, repliesTo].flatMap((one) => (one ? [labelOf(one), openId(one.id)] : [null, null]));
    yield [date, ...people, screen(discussion), text && screen(text), site, screen(url), screen(discussionUrl), gone];
  }
}

/** No words, no address and no day: by any of them a post could be looked up. The order of rows would tell days too. */
export function pseudonymisedPosts(
  rows: readonly ExportedPost[],
  pseudonymOf: (key: string) => Pseudonym,
): ExportValue[][] {
  const fields = rows.map(({ author, repliesTo, date, discussionKey, gone }) => {
    const people = [author, repliesTo].map((one) => one && pseudonymOf(one.id));
    return [
      date?.slice(0, 'YYYY-MM'.length) ?? null,
      ...people.flatMap((one) => [one?.label ?? null, one?.id ?? null]),
      pseudonymOf(`discussion ${discussionKey}`).id.replace('p', 'd'),
      gone,
    ];
  });
  const sorted = fields.map((row) => ({ row, key: row.join() })).sort((one, other) => compareText(one.key, other.key));
  const heading = 'month author author_id replies_to replies_to_id discussion_id gone'.split(' ');
  return [heading, ...sorted.map(({ row }) => row)];
}

export function postsFile(format: PostFormat, rows: Iterable<ExportValue[]>): FileContent {
  return format === 'csv' ? chunksOf(csvLines(rows), '\r\n') : workbook({ Posts: rows });
}
