// Mines labelled pages as a project would, and lays the signs open.

import { declaredInPage } from '../../core/extract/declared/declared.ts';
import { decodeSource } from '../../core/extract/decode.ts';
import { outlineOf } from '../../core/extract/html/outline.ts';
import { HtmlPage } from '../../core/extract/html/page.ts';
import { groupBy } from '../../core/extract/join.ts';
import { learnSite } from '../../core/extract/site/learn.ts';
import { kindAt } from '../../core/extract/site/learned-site.ts';
import type { ObservedPage } from '../../core/extract/site/observed-page.ts';
import { AddressReader } from '../../core/extract/social/addresses/address.ts';
import { type Mining, mine } from '../../core/extract/social/mine.ts';
import { noClaims } from '../../core/model/pages/claims.ts';
import type { Findings, Source } from '../../core/model/pages/findings.ts';
import type { PageKind, SiteModel } from '../../core/model/pages/site.ts';
import { Problem } from '../../core/model/problem.ts';
import { looseAddress, normaliseUrl } from '../../core/url/normalise.ts';
import type { SiteCase } from './corpus.ts';

/** Of each pattern of address. More pages of one template teach nothing new. */
const PAGES_LEARNED_FROM = 15;
const PAGES_JUDGED = 4;

export const keyOf = (url: string) => looseAddress(normaliseUrl(url) ?? url).toLowerCase();

async function minedPage(source: Source, model: SiteModel | undefined): Promise<ReturnType<typeof mine> | null> {
  try {
    const page = new HtmlPage(source.url, decodeSource(source));
    const blank = {
      format: 'html',
      template: '',
      observations: null,
      tables: [],
      obstacle: null,
    } satisfies Partial<Findings>;
    return mine(
      page,
      { ...noClaims(), ...outlineOf(page), ...blank, ...(await declaredInPage(page)) },
      { isThorough: true, model },
    );
  } catch (error) {
    if (error instanceof Problem) return null;
    throw error;
  }
}

export async function miningOf(source: Source, model?: SiteModel): Promise<Mining | null> {
  return (await minedPage(source, model))?.mining ?? null;
}

export function spread<Item>(items: Item[], most: number): Item[] {
  return items.filter((_, at) => at % Math.ceil(items.length / most) === 0);
}

export interface SampledPage {
  source: Source;
  kind: PageKind | null;
  /** How many pages of its kind are in the sample. */
  among: number;
  /** On its own, and under the site's model, since the same weights serve both. */
  minings: Mining[];
}

/** A few pages of each kind of a site. */
export async function* sampleOf(site: SiteCase): AsyncGenerator<SampledPage> {
  const addresses = new AddressReader();
  const byPattern = [...groupBy(site.pages(), ({ url }) => [addresses.read(url).pattern]).values()];
  const observed: (ObservedPage & { source: Source })[] = [];
  for (const source of byPattern.flatMap((pages) => spread(pages, PAGES_LEARNED_FROM))) {
    const mined = await minedPage(source, undefined);
    if (mined) observed.push({ source, url: source.url, template: mined.template, observations: mined.observations });
  }
  const model = learnSite(observed) ?? undefined;
  const kindOf = ({ url }: ObservedPage) => (model ? kindAt(model, addresses.read(url)) : null);
  for (const pages of groupBy(observed, (page) => [JSON.stringify(kindOf(page)?.pattern ?? '')]).values()) {
    const sample = spread(pages, PAGES_JUDGED);
    for (const page of sample) {
      const minings = [await miningOf(page.source), await miningOf(page.source, model)].filter((one) => one !== null);
      yield { source: page.source, kind: kindOf(page), among: sample.length, minings };
    }
  }
}
