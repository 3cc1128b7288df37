import { type Command, InvalidArgumentError, Option } from 'commander';
import {
  archivePrefixOf,
  DEFAULT_CAPTURE_WINDOW_DAYS,
  MAX_CAPTURE_WINDOW_DAYS,
  timeOfDate,
} from '../../../core/model/harvest/web-archive.ts';
import { wholeNumber } from './numbers.ts';

export interface ArchiveOptions {
  asOf?: number;
  live?: boolean;
  archive?: string;
  window?: number;
}

function date(text: string): number {
  const at = timeOfDate(text);
  if (at === null) throw new InvalidArgumentError('Write a date since 1991 as 2011-03-01, 2011-03 or 2011.');
  return at;
}

function archive(text: string): string {
  const prefix = archivePrefixOf(text);
  if (prefix === null) throw new InvalidArgumentError('Give its address, such as https://archive.example/collection/.');
  return prefix;
}

export function addArchiveOptions(crawl: Command): void {
  crawl
    .option('--as-of <date>', 'read the seeds from a web archive, as they were on 2011-03-01, or in 2011', date)
    .addOption(new Option('--live', 'read the seeds from their own sites again').conflicts('asOf'))
    .option('--archive <address>', 'the web archive to ask for a date (default the Wayback Machine)', archive)
    .option(
      '--window <days>',
      `how far from the date a capture may be (default ${DEFAULT_CAPTURE_WINDOW_DAYS})`,
      wholeNumber(1, MAX_CAPTURE_WINDOW_DAYS),
    );
}
