// What the site's other pages show of a table.

import type { ListSign } from '../../model/explanation.ts';
import { type Candidate, degreeOf, type Judgement } from '../social/candidates.ts';
import { SAMPLE_SIZE } from '../social/rule.ts';
import type { Scene } from '../social/scene.ts';
import { isPersonal } from '../social/words.ts';
import { type Seen, seen } from '../weigh.ts';
import type { LearnedSite } from './learned-site.ts';
import { slotOf } from './observe.ts';

/** They tell what a known word in its links or in its heading would have told, and weigh as that does. */
export function siteSignsOf(
  scene: Scene,
  site: LearnedSite,
  candidate: Candidate,
  judgement: Judgement,
): Seen<ListSign>[] {
  const links = judgement.entries.slice(0, SAMPLE_SIZE).flatMap(({ address }) => address?.url ?? []);
  const profiles = links.filter((url) => site.isProfile(url));
  const share = profiles.length / Math.min(SAMPLE_SIZE, candidate.region.records.length);
  const isRelation = profiles.length > 0 && isPersonal(site.kind?.lists[slotOf(scene, candidate)]);
  const signs = [
    seen('profile-addresses', share, profiles),
    seen('relation-word', isRelation, [candidate.caption?.text ?? '']),
    seen('own-heading', isRelation),
  ];
  return signs.filter(({ code, value }) => value > degreeOf(judgement, code));
}
