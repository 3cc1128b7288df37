import type { Clearance } from '../../model/decisions/erasure.ts';
import type { Findings } from '../../model/pages/findings.ts';
import type { Reading } from '../../model/pages/reading.ts';
import type { Reader } from '../database.ts';
import { erasedAddresses, erasureCount } from './erased.ts';
import { isPageOfErased } from './erased-accounts.ts';
import { holdsPlaceholder, PLACEHOLDER } from './placeholder.ts';
import { emptied, partPeople, withoutErased } from './withhold.ts';

export interface Admission {
  findings: Findings;
  /** `copy` keeps the body out of the archive and the index; `page` keeps the address out too. */
  withheld: 'copy' | 'page' | null;
  /** What stands for its address, if that may not be stored. */
  cutUrl?: string;
  /** It has not been searched for everybody who is erased. */
  isUncut?: boolean;
}

/** What may be stored of a page. One that an erasure overtook on its way here is judged by its findings alone. */
export function admit(database: Reader, reading: Reading & Clearance): Admission {
  const { url, digest, findings, erasures, cut } = reading;
  const count = erasureCount(database);
  if (count === 0) return { findings, withheld: null };
  const erased = erasedAddresses(database);
  const nothing: Admission = { findings: emptied(findings), withheld: 'page', cutUrl: PLACEHOLDER.home };
  if (reading.cutUrl === PLACEHOLDER.home) return nothing;
  if (erasures === count) {
    // Formats 1 to 3 knew a name in this very body, and kept no hash to find it by.
    if (!cut && erased.hasToken(`body ${digest}`)) return { findings: { ...findings, text: '' }, withheld: 'copy' };
    return { findings, withheld: null, cutUrl: reading.cutUrl ?? (holdsPlaceholder(url) ? url : undefined) };
  }
  const parting = partPeople(url, findings, erased);
  const { theirs, finder } = parting;
  if (isPageOfErased(url, findings, erased) || finder.givesAway(url)) return nothing;
  const showsThem =
    theirs.length > 0 ||
    findings.links.some((link) => finder.givesAway(link.url)) ||
    finder.spansIn(`${findings.title}\n${findings.text}`).length > 0;
  const rest = withoutErased(findings, parting);
  return showsThem
    ? { findings: { ...rest, text: '' }, withheld: 'copy' }
    : { findings: rest, withheld: null, isUncut: true };
}
