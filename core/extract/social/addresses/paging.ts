import { pageOfAddress } from '../../../url/normalise.ts';
import { attributeOf, tokensOf } from '../../html/tree.ts';
import type { PageDocument } from '../page/document.ts';
import { wordsIn } from '../vocabulary/phrase-table.ts';
import { PHRASES } from '../vocabulary/words.ts';
import type { Address } from './address.ts';

const ARROW = /^(?:[›>→⟩❯]|»|>>)$/;

function pageNumberOf({ parts }: Address): number {
  const numbers = parts.filter((part) => part.isPaging).flatMap(({ raw }) => /\d+(?!.*=)/.exec(raw) ?? []);
  return Number(numbers.at(-1) ?? 0);
}

/** The next page of the list that this page shows: the same address but for its page number or cursor. */
export function nextPageOf(doc: PageDocument): string | null {
  const { address: here, page } = doc;
  const isSameList = (address: Address) =>
    address.host === here.host &&
    pageOfAddress(address.url) !== here.url &&
    address.pattern === here.pattern &&
    address.ids.join() === here.ids.join();
  const onward = [...page.tagged('link'), ...page.tagged('a')].filter((link) => tokensOf(link, 'rel').includes('next'));
  const declared = onward.flatMap((link) => page.addressIn(link) ?? []).map((url) => doc.addresses.read(url));
  const pages = doc.links.map((leaf) => ({ leaf, address: doc.addresses.read(leaf.href) }));
  const worded = pages.find(({ leaf, address }) => {
    const words = wordsIn(leaf.text || (attributeOf(leaf.element, 'aria-label') ?? ''));
    const isAlike =
      isSameList(address) ||
      (address.parts[0]?.raw === here.parts[0]?.raw &&
        address.topic === here.topic &&
        here.ids.every((id) => address.ids.includes(id)) &&
        address.url !== here.url &&
        address.host === here.host);
    return (
      isAlike &&
      PHRASES.means(words, 'next') &&
      (pageNumberOf(address) === 0 || pageNumberOf(address) > pageNumberOf(here))
    );
  });
  const later = pages
    .filter(
      ({ leaf, address }) =>
        isSameList(address) && (/^\d+$/.test(leaf.text) || ARROW.test(leaf.text) || leaf.chars === 0),
    )
    .filter(({ leaf, address }) => pageNumberOf(address) > pageNumberOf(here) && leaf.text !== '1')
    .sort((a, b) => pageNumberOf(a.address) - pageNumberOf(b.address));
  const next = declared.find(({ host }) => host === here.host) ?? worded?.address ?? later[0]?.address;
  return next ? pageOfAddress(next.url) : null;
}
