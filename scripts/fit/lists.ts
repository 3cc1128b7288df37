// Whether a table lists people. A table that the labels do not settle, such as a box of visitors, is left out.

import { groupBy } from '../../core/extract/join.ts';
import { AddressReader } from '../../core/extract/social/addresses/address.ts';
import { withoutReferral } from '../../core/extract/social/addresses/same-person.ts';
import { degreeOf } from '../../core/extract/social/lists/candidates.ts';
import type { ListEntry } from '../../core/extract/social/lists/entries.ts';
import type { PossibleList } from '../../core/extract/social/lists/list-finder.ts';
import type { Mining } from '../../core/extract/social/mine.ts';
import { isPersonal } from '../../core/extract/social/vocabulary/words.ts';
import { LIST_SIGNS } from '../../core/model/pages/explanation.ts';
import type { Source } from '../../core/model/pages/findings.ts';
import type { SiteCase } from './corpus.ts';
import { inventedPages } from './invented.ts';
import { keyOf, miningOf, spread } from './mining.ts';
import type { Task, TrainingExample } from './task.ts';

const PAGES_PER_PATTERN = 6;
const MAX_PAGES = 80;
const MOST = 0.6;
const FEW = 0.25;

type Labeller = (list: PossibleList, mining: Mining) => boolean | null;

const keyOfEntry = ({ address, name }: ListEntry) => (address ? keyOf(withoutReferral(address)) : name);

async function examplesOn(
  site: string,
  id: string,
  source: Source,
  labelOf: Labeller,
): Promise<(TrainingExample & { path: string })[]> {
  const mining = await miningOf(source);
  if (!mining) return [];
  return mining.finder.possibleLists().flatMap((list) => {
    const label = labelOf(list, mining);
    const { signs } = mining.finder.judgementOf(list.candidate).weighing;
    const names = list.entries.slice(0, 3).map(({ name }) => name.slice(0, 24));
    const where = `${id} (${list.candidate.region.records.length}: ${names.join('; ')})`;
    return label === null ? [] : { site, signs, label, where, path: list.locator.path };
  });
}

/** A page's label names the people that it gives. That of an invented page `isWhole`. */
function byContacts(contacts: string[], isWhole = false): Labeller {
  const wanted = new Set(contacts.flatMap((one) => [one, keyOf(one)]));
  const listed = ({ entries }: PossibleList) => entries.map(keyOfEntry).filter((key) => wanted.has(key));
  return (list, { finder, reading }) => {
    const { candidate } = list;
    const judgement = finder.judgementOf(candidate);
    if (!finder.mayMatter(candidate) || candidate.caption?.topic === 'bystanders') return null;
    if (!finder.wordFor(candidate) && candidate.zone !== 'main') return null;
    const share = new Set(listed(list)).size / candidate.region.records.length;
    if (degreeOf(judgement, 'holds-lists') > 0) return false;
    // A profile's label names its contacts, and not the other people who stand on it.
    if (
      reading.isProfile &&
      !isPersonal(finder.wordFor(candidate)?.topic) &&
      degreeOf(judgement, 'profile-addresses') > MOST
    )
      return null;
    // One of many contacts is no list by itself, and a menu only repeats a directory.
    const isOne = candidate.region.layout === 'lone' && contacts.length > 2;
    const isMenu = candidate.zone === 'menu' && finder.wordFor(candidate)?.topic === 'members';
    if (share >= MOST) return isOne || isMenu ? null : true;
    // A label may leave out a part of a blogroll, and those of a directory who have no address.
    const topic = finder.wordFor(candidate)?.topic;
    const areNamed = topic === 'members' && contacts.length > 0 && degreeOf(judgement, 'given-names') > MOST;
    return share <= FEW && (isWhole || !(topic === 'blogroll' || areNamed)) ? false : null;
  };
}

/** A site's truth names its people and ties: a list holds one person's contacts, or a page of the members. */
function byTruth({ truth, origin }: SiteCase): Labeller {
  const idAt = new Map(truth.people.flatMap(({ id, paths }) => paths.map((path) => [keyOf(origin + path), id])));
  const names = new Set(truth.people.flatMap((one) => one.names));
  const ties = truth.ties.filter(({ kind }) => kind === 'friend' || kind === 'follows');
  const tied = new Set(ties.flatMap(({ from, to }) => [`${from} ${to}`, `${to} ${from}`]));
  return ({ candidate, entries }, { finder, reading, context }) => {
    const count = candidate.region.records.length;
    if (finder.wordFor(candidate)?.topic === 'blogroll') return null;
    const known = entries.filter((entry) => idAt.has(keyOfEntry(entry)) || names.has(entry.name));
    if (known.length / count <= FEW)
      return entries.some(({ address }) => address?.subject === 'person') && count > 2 ? null : false;
    const ids = known.flatMap((entry) => idAt.get(keyOfEntry(entry)) ?? []);
    // Those who post come again and again.
    if (new Set(known.map(keyOfEntry)).size <= 0.8 * known.length) return false;
    const owner = idAt.get(keyOf(reading.owner?.key ?? ''));
    const isNamed = isPersonal(finder.wordFor(candidate)?.topic);
    if (isNamed && ids.filter((id) => tied.has(`${owner} ${id}`)).length / count >= MOST) return true;
    const isDirectory = context.topic?.topic === 'members' && !reading.talk && finder.shareOfBest(candidate) === 1;
    return isDirectory && ids.length / count >= MOST ? true : null;
  };
}

/** Each template's table counts once, on however many pages it stands. */
async function examplesOfSite(site: SiteCase): Promise<TrainingExample[]> {
  const addresses = new AddressReader();
  const kinds = groupBy(site.pages(), ({ url }) => [addresses.read(url).pattern]);
  const pages = spread(
    [...kinds.values()].flatMap((own) => spread(own, PAGES_PER_PATTERN)),
    MAX_PAGES,
  );
  const labelOf = byTruth(site);
  const examples: (TrainingExample & { path: string })[] = [];
  for (const page of pages)
    examples.push(...(await examplesOn(site.site, page.url.slice(site.origin.length), page, labelOf)));
  return [...groupBy(examples, ({ path, label }) => [`${path} ${label}`]).values()].flatMap((own) =>
    // A site has a few kinds of list among dozens of other tables.
    own.slice(0, PAGES_PER_PATTERN).map((one, _, kept) => ({ ...one, weight: (one.label ? 5 : 1) / kept.length })),
  );
}

export const LISTS: Task = {
  name: 'lists',
  directions: LIST_SIGNS,
  async *examplesIn({ pages, threads, sites }) {
    for (const { site, id, source, expect } of pages) {
      if (!expect.namesPeople) yield* await examplesOn(site, id, source, byContacts(expect.contacts ?? []));
    }
    for (const { site, id, source, expect } of await inventedPages()) {
      const examples = await examplesOn(site, id, source, byContacts(expect.contacts ?? [], true));
      // Each was written to show one thing that real pages seldom do.
      yield* examples.map((one) => ({ ...one, weight: 3 }));
    }
    for (const { site, id, source, kind, expect } of threads) {
      const authors = new Set(expect.posts?.map(({ author }) => author));
      const isPosts: Labeller = ({ candidate, entries }, { finder }) =>
        finder.shareOfBest(candidate) === 1 && entries.every(({ name }) => authors.has(name)) ? false : null;
      if (kind === 'thread') yield* await examplesOn(site, id, source, isPosts);
    }
    for (const site of sites) yield* await examplesOfSite(site);
  },
};
