// Reading in a project that has erased people. These run in the engine's own threads, and never on a worker.

import type { Clearance } from '../../model/decisions/erasure.ts';
import { type ListOf, noClaims } from '../../model/pages/claims.ts';
import type { Findings, Source } from '../../model/pages/findings.ts';
import type { Reading, Rereading } from '../../model/pages/reading.ts';
import type { Term } from '../../model/pages/term.ts';
import { packRecord, unpackRecord } from '../../store/archive/warc.ts';
import type { Erased, ErasedHashes } from '../../store/erasure/erased.ts';
import { isPageOfErased } from '../../store/erasure/erased-accounts.ts';
import { PLACEHOLDER } from '../../store/erasure/placeholder.ts';
import { finderAt } from '../../store/erasure/traces.ts';
import { partPeople, withoutErased } from '../../store/erasure/withhold.ts';
import type { Guidance } from '../../store/pages/site-models.ts';
import { type RereadRequest, reread } from '../reading/reread.ts';
import { sketchOf } from '../reading/sketch.ts';
import { type CutSource, cutSource } from './cut.ts';
import type { Cutting } from './html.ts';
import { isMisread, withBytesAsLetters, withLettersAsBytes, withoutMisreadNames } from './misread.ts';

export interface CutTools {
  readTerms(url: string): Term[];
  erasedFrom(hashes: ErasedHashes): Erased;
}

export interface CutRequest extends RereadRequest {
  erased: ErasedHashes;
}

const NO_FINDINGS: Findings = {
  ...noClaims(),
  ...{ format: 'other', title: '', text: '', language: null, canonical: null, noindex: false, links: [] },
  ...{ template: '', observations: null, tables: [], obstacle: null },
};

const sourceOf = ({ source, encoding }: RereadRequest): Source => ({ ...source, encoding });

function cuttingOf({ source: { url }, capturedAt }: RereadRequest, findings: Findings, erased: Erased) {
  const isTheirPage = isPageOfErased(url, findings, erased);
  return { findings, parting: partPeople(url, findings, erased), erased, capturedAt, isTheirPage };
}

/** The same request if its encoding hides no name of theirs. */
function withNamesFound(request: RereadRequest, erased: Erased): RereadRequest {
  const given = sourceOf(request);
  const source = withoutMisreadNames(given, finderAt(erased, given.url).names);
  return source === given ? request : { ...request, source };
}

/** Null if the copy holds nothing of theirs. */
async function cutCopy(request: RereadRequest, cutting: Cutting, tools: CutTools): Promise<CutSource | null> {
  const source = sourceOf(request);
  if (!isMisread(source)) return cutSource(source, cutting);
  const lettered = withBytesAsLetters(source);
  const { findings } = await reread({ ...request, source: lettered }, tools.readTerms);
  const cut = await cutSource(lettered, cuttingOf(request, findings, cutting.erased));
  return cut && { ...cut, source: withLettersAsBytes(cut.source, source) };
}

/**
 * The claims are those of the whole page, less theirs, so that cutting costs nobody else a fact. All else, such as the
 * text and what the site is learned from, is read off the cut copy.
 */
async function withoutThem(given: CutRequest, first: Rereading, tools: CutTools): Promise<Rereading & Clearance> {
  const { erasures } = given.erased;
  const erased = tools.erasedFrom(given.erased);
  const request = withNamesFound(given, erased);
  const whole = request === given ? first : await reread(request, tools.readTerms);
  const { source, capturedAt } = request;
  const cutting = cuttingOf(request, whole.findings, erased);
  const url = cutting.parting.finder.cutAddress(source.url);
  // A record bears its page's address.
  const isChanged = url !== source.url || request !== given;
  const cut = (await cutCopy(request, cutting, tools)) ?? (isChanged ? { source, keepsPlaces: true } : null);
  const claims = withoutErased(whole.findings, cutting.parting);
  const keptKeys = new Set(claims.accounts.map(({ key }) => key));
  const cutKeys = first.findings.accounts.flatMap(({ key }) => (keptKeys.has(key) ? [] : key));
  if (!cut) return { ...whole, findings: claims, erasures, cutKeys };

  const again = await reread({ ...request, source: cut.source }, tools.readTerms);
  const shown = withoutErased(again.findings, partPeople(source.url, again.findings, erased));
  const { title, text, canonical, links, template, observations } = shown;
  const kept = new Set([...links, ...shown.leads].map(({ url }) => url));
  const leads = claims.leads.filter(({ url, role }) => kept.has(url) || role !== 'discussion');
  const findings = cut.keepsPlaces
    ? { ...claims, title, text, canonical, links, template, observations, leads }
    : shown;
  const { contentType, body } = cut.source;
  const record = await packRecord({ url, capturedAt, contentType, body });
  return { ...again, findings, erasures, cutKeys, cut: { contentType, record, keepsPlaces: cut.keepsPlaces } };
}

/** A second reading of a stored copy. It may show them only now, under a better model of its site. */
export async function rereadWithoutErased(request: CutRequest, tools: CutTools): Promise<Rereading & Clearance> {
  return withoutThem(request, await reread(request, tools.readTerms), tools);
}

export interface ArrivalRequest extends Partial<Guidance> {
  reading: Reading;
  list?: ListOf;
  erased: ErasedHashes;
}

/** A page that has just been fetched or imported, before any of it is stored. */
export async function cutArrival(
  { reading, list, ...rest }: ArrivalRequest,
  tools: CutTools,
): Promise<Reading & Clearance> {
  const { url, contentType, capturedAt, findings } = reading;
  const erased = tools.erasedFrom(rest.erased);
  // The store takes nothing of their own page.
  if (isPageOfErased(url, findings, erased)) return reading;
  const cutUrl = partPeople(url, findings, erased).finder.cutAddress(url);
  if (cutUrl === PLACEHOLDER.home) return { ...reading, cutUrl };
  const source: Source = { url: cutUrl, contentType, list, body: await unpackRecord(reading.record) };
  const request = { ...rest, source, capturedAt };
  const isRenamed = cutUrl !== url;
  const read = await withoutThem(request, isRenamed ? await reread(request, tools.readTerms) : reading, tools);
  // A header may have forbidden to follow the links, and only the first reading saw that.
  const isUnfollowed = findings.links.length > 0 && findings.links.every(({ nofollow }) => nofollow);
  const links = read.findings.links.map((link) => ({ ...link, nofollow: link.nofollow || isUnfollowed }));
  return {
    ...reading,
    ...(isRenamed && { cutUrl, record: await packRecord({ ...source, capturedAt }) }),
    ...read,
    findings: { ...read.findings, links, leads: isUnfollowed ? [] : read.findings.leads, noindex: findings.noindex },
    sketch: read.cut ? sketchOf(read.findings.text) : reading.sketch,
  };
}

export interface SpotRequest {
  requests: RereadRequest[];
  erased: ErasedHashes;
}

/** Whether each copy holds anything of theirs. Most hold no trace, and need no extraction to tell. */
export async function spotErased({ requests, erased }: SpotRequest, tools: CutTools): Promise<boolean[]> {
  const verdicts: boolean[] = [];
  const known = tools.erasedFrom(erased);
  for (const request of requests) {
    const isCut = async (findings: Findings) =>
      (await cutSource(sourceOf(request), cuttingOf(request, findings, known))) !== null;
    verdicts.push(
      withNamesFound(request, known) !== request ||
        ((await isCut(NO_FINDINGS)) && (await isCut((await reread(request, tools.readTerms)).findings))),
    );
  }
  return verdicts;
}

/** A page for the Inspector. Null if it is their own. */
export async function cutForShowing(given: CutRequest, tools: CutTools): Promise<Source | null> {
  const erased = tools.erasedFrom(given.erased);
  const request = withNamesFound(given, erased);
  const cutting = cuttingOf(request, (await reread(request, tools.readTerms)).findings, erased);
  if (cutting.isTheirPage) return null;
  const { source } = (await cutCopy(request, cutting, tools)) ?? request;
  return { ...source, url: cutting.parting.finder.cutAddress(source.url) };
}
