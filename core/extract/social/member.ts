// The owner of a page whose kind, by the site model, is a member's profile or one of its tabs.

import type { OwnerFinding } from '../../model/explanation.ts';
import type { ProfilePattern } from '../../model/site.ts';
import { pageOfAddress } from '../../url/normalise.ts';
import type { LearnedSite } from '../site/learned-site.ts';
import { fits, type Step, stepsOf } from '../site/pattern.ts';
import { addressWith } from './same-person.ts';
import type { Scene } from './scene.ts';

/** The page's own address with only the steps that a profile has: `/maria/friends` gives `/maria`. */
function cutDown({ address }: Scene, { pattern, ownerStep }: ProfilePattern, own: Step): string | null {
  const steps = new Map([...stepsOf(address)].filter(([name]) => name in pattern));
  if (!fits(steps, pattern) || steps.get(ownerStep)?.id !== own.id) return null;
  const kept = new Set([...steps.values()].map(({ part }) => part));
  return addressWith(address, (part) => kept.has(part) || (part.key === null && !part.pattern && !part.isPaging));
}

/** The pattern with the owner's id in its one open step: `friends.php?id=1` gives `member.php?u=1`. */
function filledIn(scene: Scene, { pattern, ownerStep }: ProfilePattern, own: Step): string | null {
  const label = pattern[ownerStep] ?? '';
  const value = label.includes('*') ? own.part?.raw.replace(/^[^=]*=/, '') : /^\d+$/.exec(own.id)?.[0];
  const openSteps = Object.values(pattern).join().match(/[*#]/g)?.length;
  const model = scene.links.map(({ href }) => scene.addresses.read(href)).find((one) => fits(stepsOf(one), pattern));
  const theirs = model && stepsOf(model).get(ownerStep)?.part;
  if (!value || !theirs || openSteps !== 1) return null;
  const raw = `${theirs.key === null ? '' : theirs.raw.slice(0, theirs.raw.indexOf('=') + 1)}${label.replace(/[*#]/, () => value)}`;
  const parts = model.parts.map((part) => (part === theirs ? { ...part, raw } : part));
  return addressWith({ ...model, parts }, (part) => part.pattern !== '' || part.key === null);
}

/** Spelt as the site's most usual links to people spell it, so that the ends of ties meet. */
export function memberOf(scene: Scene, { kind, profiles }: LearnedSite): OwnerFinding | null {
  const own = stepsOf(scene.address).get(kind?.ownerStep ?? '');
  if (!own) return null;
  for (const profile of profiles) {
    const link = scene.links.find(({ href }) => {
      const address = scene.addresses.read(href);
      const steps = address.ids.includes(own.id) || profile.ownerStep === 'host' ? stepsOf(address) : null;
      return steps && steps.get(profile.ownerStep)?.id === own.id && fits(steps, profile.pattern);
    });
    const [cut, linked] = [cutDown(scene, profile, own), link && pageOfAddress(link.href)];
    const key = kind?.role === 'profile' ? (cut ?? linked) : (linked ?? cut ?? filledIn(scene, profile, own));
    if (key) return { key, source: 'model', saw: scene.page.url, place: link ? scene.placeOf(link) : null };
  }
  return null;
}
