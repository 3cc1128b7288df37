// The owner of a page whose kind, by the site model, is a member's profile or one of its tabs.

import type { OwnerFinding } from '../../../model/pages/explanation.ts';
import type { ProfilePattern } from '../../../model/pages/site.ts';
import { pageOfAddress } from '../../../url/normalise.ts';
import type { LearnedSite } from '../../site/learned-site.ts';
import { fits, type PatternStep, stepsOf } from '../../site/pattern.ts';
import { addressWith } from '../addresses/same-person.ts';
import type { PageDocument } from '../page/document.ts';

/** The page's own address with only the steps that a profile has: `/maria/friends` gives `/maria`. */
function cutDown({ address }: PageDocument, { pattern, ownerStep }: ProfilePattern, own: PatternStep): string | null {
  const steps = new Map([...stepsOf(address)].filter(([name]) => name in pattern));
  if (!fits(steps, pattern) || steps.get(ownerStep)?.id !== own.id) return null;
  const kept = new Set([...steps.values()].map(({ part }) => part));
  return addressWith(address, (part) => kept.has(part) || (part.key === null && !part.pattern && !part.isPaging));
}

/** The pattern with the owner's id in its one open step: `friends.php?id=1` gives `member.php?u=1`. */
function filledIn(doc: PageDocument, { pattern, ownerStep }: ProfilePattern, own: PatternStep): string | null {
  const label = pattern[ownerStep] ?? '';
  const value = label.includes('*') ? own.part?.raw.replace(/^[^=]*=/, '') : /^\d+$/.exec(own.id)?.[0];
  const openSteps = Object.values(pattern).join().match(/[*#]/g)?.length;
  const model = doc.links.map(({ href }) => doc.addresses.read(href)).find((one) => fits(stepsOf(one), pattern));
  const theirs = model && stepsOf(model).get(ownerStep)?.part;
  if (!value || !theirs || openSteps !== 1) return null;
  const raw = `${theirs.key === null ? '' : theirs.raw.slice(0, theirs.raw.indexOf('=') + 1)}${label.replace(/[*#]/, () => value)}`;
  const parts = model.parts.map((part) => (part === theirs ? { ...part, raw } : part));
  return addressWith({ ...model, parts }, (part) => part.pattern !== '' || part.key === null);
}

/** Spelt as the site's most usual links to people spell it, so that the ends of ties meet. */
export function memberOf(doc: PageDocument, { kind, profiles }: LearnedSite): OwnerFinding | null {
  const own = stepsOf(doc.address).get(kind?.ownerStep ?? '');
  if (!own) return null;
  for (const profile of profiles) {
    const link = doc.links.find(({ href }) => {
      const address = doc.addresses.read(href);
      const steps = address.ids.includes(own.id) || profile.ownerStep === 'host' ? stepsOf(address) : null;
      return steps && steps.get(profile.ownerStep)?.id === own.id && fits(steps, profile.pattern);
    });
    const [cut, linked] = [cutDown(doc, profile, own), link && pageOfAddress(link.href)];
    const key = kind?.role === 'profile' ? (cut ?? linked) : (linked ?? cut ?? filledIn(doc, profile, own));
    if (key) return { key, source: 'model', saw: doc.page.url, place: link ? doc.placeOf(link) : null };
  }
  return null;
}
