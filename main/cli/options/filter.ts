// The screen's filters as flags, for every command that takes them.

import { type Command, InvalidArgumentError, Option } from 'commander';
import { askedIn, type Filter } from '../../../core/model/graph/graph.ts';
import { periodSchema } from '../../../core/model/graph/period.ts';
import { METHODS, type Method } from '../../../core/model/pages/evidence.ts';
import { Problem } from '../../../core/model/problem.ts';
import { normaliseAddress } from '../../../core/url/normalise.ts';
import { wholeNumber } from './numbers.ts';

interface FilterOptions {
  kind?: string[];
  minWeight?: number;
  returned?: boolean;
  from?: string;
  until?: string;
  undated?: boolean;
  discussion?: string[];
  about?: string;
  site?: string[];
  tag?: string[];
  term?: string[];
  method?: Method[];
  minConfidence?: number;
  minContacts?: number;
  gone?: boolean;
}

function endOfPeriod(text: string): string {
  const { error } = periodSchema.safeParse({ from: text });
  if (error) throw new InvalidArgumentError(error.issues[0]?.message ?? '');
  return text;
}

function share(text: string): number {
  const value = Number(text.replace(',', '.'));
  if (!(value >= 0 && value <= 1)) throw new InvalidArgumentError('Give a number from 0 to 1, such as 0.8.');
  return value;
}

/** As the project holds it, also where it was typed without its scheme. */
export function storedAddress(url: string): string {
  return normaliseAddress(url) ?? normaliseAddress(`https://${url}`) ?? url;
}

export function addFilterOptions(command: Command): Command {
  return command
    .option('--kind <kind...>', 'only ties of these kinds, and the people at their ends')
    .option('--min-weight <posts>', 'only ties with at least so many posts behind them', wholeNumber(0))
    .option('--returned', 'only ties that are returned')
    .option('--from <date>', 'only posts from this year, month or day on, such as 2024-03', endOfPeriod)
    .option('--until <date>', 'only posts up to the end of this year, month or day', endOfPeriod)
    .option('--undated', 'beside a period, keep ties and posts that have no date')
    .option('--discussion <url...>', 'only the posts of the discussions that begin here')
    .option('--about <query>', 'only the discussions in which a post matches this search')
    .option('--site <site...>', 'only people of these sites')
    .option('--tag <tag...>', 'only people with one of these tags')
    .option('--term <word...>', 'only people with one of these words in their addresses')
    .addOption(new Option('--method <method...>', 'only what was found so').choices(METHODS))
    .option('--min-confidence <share>', 'only ties that are at least so certain, from 0 to 1', share)
    .option('--min-contacts <people>', 'only people with at least so many contacts', wholeNumber(0))
    .option('--gone', 'add the people and ties that have gone');
}

/** Holds only the fields that were given, so that it can be laid over a saved view's. */
export function filterFrom(command: Command): Filter {
  const options = command.opts<FilterOptions>();
  const { from, until, minWeight, returned, undated, minConfidence } = options;
  if (from && until && from.slice(0, until.length) > until) {
    throw new Problem('backward-period', `The period ends (${until}) before it begins (${from}).`);
  }
  return askedIn({
    kinds: options.kind,
    minWeight,
    returned,
    period: { from, until },
    undated,
    discussions: options.discussion?.map(storedAddress),
    about: { text: options.about },
    sites: options.site,
    tags: options.tag,
    terms: options.term,
    methods: options.method,
    minConfidence,
    minDegree: options.minContacts,
    includeGone: options.gone,
  });
}
