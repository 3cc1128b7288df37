// Templates put a person's markup round whatever stands in the slot: a guest, a menu's link, a notice, the site's title.

import { type Account, addressOfKey, firstValue } from '../../model/pages/claims.ts';
import { withRouteAsPath } from '../../url/normalise.ts';
import { isNobody } from '../discussion/posts/authors/written-name.ts';
import type { HtmlPage } from '../html/page.ts';
import { isPersonalName } from '../social/vocabulary/names.ts';
import { wordsIn } from '../social/vocabulary/phrase-table.ts';
import { PHRASES } from '../social/vocabulary/words.ts';
import { metaContents, userFolderOf } from './home.ts';
import type { DeclaredClaims } from './reading.ts';

/** More make a sentence. */
const MAX_NAME_WORDS = 9;
/** A variable that was never filled in, a hidden mail address, a picture's credit, a post's header, a time of day. */
const STAND_IN =
  /\{\{|\$\{|^%\w+%$|^\[email\s?protected\]$|^(?:null|undefined)$|^©|^re: |#\d+ .*:$|(?<!\d)\d\d?:\d\d(?!\d)/i;

function isStandIn(name: string): boolean {
  const words = wordsIn(name);
  return STAND_IN.test(name) || name.split(' ').length > MAX_NAME_WORDS || PHRASES.means(words, 'profile');
}

/** Somebody may call themselves "Ghost" or "Follow", but then has an address to show for it. */
function meansNobody(name: string): boolean {
  const words = wordsIn(name);
  return isNobody(name) || PHRASES.means(words, 'unset') || PHRASES.means(words, 'action');
}

function siteNamesOf(page: HtmlPage): Set<string> {
  const { hostname } = new URL(page.url);
  const names = [metaContents(page, 'og:site_name'), metaContents(page, 'application-name'), hostname];
  return new Set([...names, hostname.replace(/^www\./, '')].map((name) => wordsIn(name).join(' ')).filter(Boolean));
}

function isFrontPage(address: string): boolean {
  const { pathname, search } = withRouteAsPath(address);
  return pathname === '/' && search === '';
}

/** A page's reading without such names, and without the people of whom nothing else was known. */
export function withoutFalseNames(reading: DeclaredClaims, page: HtmlPage): DeclaredClaims {
  if (reading.accounts.length === 0) return reading;
  const siteNames = siteNamesOf(page);
  const spokenOf = new Set([
    ...reading.ties.flatMap(({ from, to }) => [from, to]),
    ...reading.sameAs.map(({ account }) => account),
  ]);

  const mended = (account: Account): Account[] => {
    const address = addressOfKey(account.key);
    const isKnown = spokenOf.has(account.key) || account.identifiers.length > 0;
    const name = firstValue(account, 'name');
    if (!name) return address || isKnown || firstValue(account, 'nickname') ? [account] : [];
    // A site of one person bears their name, and nobody writes an h-card by accident.
    const mayBeSite = !isKnown && account.evidence.rule !== 'h-card' && (!address || isFrontPage(address));
    if (mayBeSite && siteNames.has(wordsIn(name).join(' ')) && !isPersonalName(name)) return [];
    if (!isStandIn(name) && (address || !meansNobody(name))) return [account];
    const attributes = account.attributes.filter((one) => one.name !== 'name' || one.value !== name);
    return isKnown || (address && userFolderOf(address)) ? [{ ...account, attributes }] : [];
  };
  const accounts = reading.accounts.flatMap(mended);
  return { ...reading, accounts, owner: accounts.some(({ key }) => key === reading.owner) ? reading.owner : null };
}
