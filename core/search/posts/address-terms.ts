import type { PageVersion } from '../../network/claims/accounts.ts';
import { groupBy } from '../../network/collections.ts';
import { inSlices } from '../../network/slices.ts';
import type { Reader } from '../../store/database.ts';
import { addressTermsOf } from '../../store/queries/searchable.ts';

/** The terms in the address of each discussion, less those that most of its site's have, such as `viewtopic`. */
export async function ownAddressTerms(
  database: Reader,
  versions: ReadonlySet<PageVersion>,
): Promise<Map<PageVersion, string>> {
  const terms = new Map<PageVersion, string[]>();
  await inSlices(versions, (version) => terms.set(version, addressTermsOf(database, version.versionId)));
  const own = new Map<PageVersion, string>();
  for (const onSite of groupBy([...versions], ({ site }) => site).values()) {
    const all = onSite.flatMap((version) => terms.get(version) ?? []);
    const uses = groupBy(all, (word) => word);
    const isOwn = (word: string) => (uses.get(word)?.length ?? 0) <= onSite.length / 2;
    for (const version of onSite) own.set(version, terms.get(version)?.filter(isOwn).join(' ') ?? '');
  }
  return own;
}
