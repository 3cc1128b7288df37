// Whether a page is one person's own. Somebody's list and a profile's tab are neither, and are left out.

import { AddressReader } from '../../core/extract/social/addresses/address.ts';
import type { Mining } from '../../core/extract/social/mine.ts';
import { PROFILE_SIGNS } from '../../core/model/pages/explanation.ts';
import type { Source } from '../../core/model/pages/findings.ts';
import type { SiteCase } from './corpus.ts';
import { inventedPages } from './invented.ts';
import { keyOf, miningOf, sampleOf } from './mining.ts';
import type { Task, TrainingExample } from './task.ts';

const isPersons = ({ url }: Source) => new AddressReader().read(url).subject === 'person';

function exampleOf(site: string, where: string, mining: Mining | null, label: boolean): TrainingExample[] {
  const { profile, site: learned } = mining?.reading ?? {};
  // The model's word on its members' pages is final, so only the others teach what it is worth.
  return profile && !learned?.kind?.ownerStep ? [{ site, where, signs: profile.signs, label }] : [];
}

async function* examplesOfSite(site: SiteCase): AsyncGenerator<TrainingExample> {
  const profiles = new Set(site.truth.people.flatMap(({ paths }) => paths.map((path) => keyOf(site.origin + path))));
  for await (const { source, kind, among, minings } of sampleOf(site)) {
    const label = profiles.has(keyOf(source.url));
    if (!label && kind?.ownerStep) continue;
    const examples = minings.flatMap((one) => exampleOf(site.site, source.url.slice(site.origin.length), one, label));
    yield* examples.map((one) => ({ ...one, weight: (label ? 2 : 0.5) / among }));
  }
}

export const PROFILES: Task = {
  name: 'profiles',
  directions: PROFILE_SIGNS,
  async *examplesIn({ pages, threads, sites }) {
    const invented = await inventedPages();
    for (const page of [...pages, ...invented]) {
      const { site, id, source, kind, expect } = page;
      // A page that is labelled for its lists alone may be somebody's all the same.
      const isNobodys = expect.owner === null || (expect.owner === undefined && !isPersons(source));
      if (kind !== 'profile' && !isNobodys) continue;
      // Each invented page was written to show one thing that real pages seldom do.
      const weight = invented.includes(page) ? 3 : 1;
      yield* exampleOf(site, id, await miningOf(source), kind === 'profile').map((one) => ({ ...one, weight }));
    }
    for (const { site, id, source } of threads)
      if (!isPersons(source)) yield* exampleOf(site, id, await miningOf(source), false);
    for (const site of sites) yield* examplesOfSite(site);
  },
};
