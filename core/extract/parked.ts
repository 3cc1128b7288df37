// Tells the page that a registrar or a trader of domains shows in place of a site that has gone.

import type { PageBasics } from './html/outline.ts';
import type { HtmlPage } from './html/page.ts';

const MAX_NOTICE_CHARS = 2_500;
/** The words are looked for only at the top, where such a page says what it is. */
const TOP_CHARS = 300;

/** Of Sedo, ParkingCrew, Bodis and GoDaddy, whose pages are often nothing but a script. */
const PARKING_MARKUP =
  /sedoparking\.com\/frmpark|parkingcrew\.net\/|<html[^<>]{0,200}\sdata-adblockkey=|window\.park\s*=\s*["']|location\.href\s*=\s*["']\/lander["']/;
const FOR_SALE = '(?:is|may be) (?:available )?for sale';
const NOTICE = new RegExp(
  [
    String.raw`\b(?:this|the) domain(?: name)?(?: \S+\.\w+)? (?:${FOR_SALE}|(?:has|is) expired|(?:is|has been) parked)`,
    String.raw`\bbuy this domain\b|\bthis (?:web ?)?(?:page|site) is parked\b`,
    '(?:domain|όνομα χώρου)(?: name)?(?: αυτό)? (?:πωλείται|έχει λήξει|(?:είναι|διατίθεται) προς πώληση)',
  ].join('|'),
  'i',
);
/** A market's page for one domain is long, and has the offer for its title. */
const OFFER_AS_TITLE = new RegExp(String.raw`^[\p{L}\d-]+(?:\.[\p{L}\d-]+)+ ${FOR_SALE}`, 'iu');

export function isParked(page: HtmlPage, { title, text }: PageBasics): boolean {
  if (OFFER_AS_TITLE.test(title)) return true;
  if (text.length > MAX_NOTICE_CHARS) return false;
  return NOTICE.test(`${title}. ${text.slice(0, TOP_CHARS)}`) || PARKING_MARKUP.test(page.markup);
}
