import { profileOf } from '../community/addresses.ts';
import { claimedBy, type SampleAccount, type SampleCommunity, tiesFrom } from '../community/model.ts';

/** A ProfilePage in JSON-LD. The kinds of the account's ties are schema.org's own property names. */
export function profileJsonLd(
  community: SampleCommunity,
  account: SampleAccount,
  details: Record<string, unknown>,
): string {
  const listed = (kind: string) =>
    tiesFrom(community, account)
      .filter((tie) => tie.kind === kind)
      .map(({ to }) => ({ '@type': 'Person', name: to.person.name, url: profileOf(to) }));
  const lists = Object.entries({
    sameAs: claimedBy(community, account).map(profileOf),
    colleague: listed('colleague'),
    knows: listed('knows'),
  }).filter(([, values]) => values.length > 0);
  const mainEntity = {
    '@type': 'Person',
    name: account.person.name,
    url: profileOf(account),
    ...details,
    ...Object.fromEntries(lists),
  };
  const document = { '@context': 'https://schema.org', '@type': 'ProfilePage', mainEntity };
  return `<script type="application/ld+json">${JSON.stringify(document, null, 1)}</script>`;
}
