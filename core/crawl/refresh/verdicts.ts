// Judges the doubtful answers once their sites' other pages have answered.

import type { CheckReason } from '../../model/harvest/check.ts';
import { append } from '../../network/collections.ts';
import type { Reader } from '../../store/database.ts';
import { departuresAmong } from './departures.ts';
import { type Doubt, readDoubts } from './doubts.ts';
import { StandIns } from './stand-ins.ts';
import { mentionsOfDoubted, type Referrer, type SoundPages, soundPagesOf } from './witnesses.ts';

export interface JudgedDoubts {
  /** The page has truly changed, or moved. */
  believed: Doubt[];
  /** What came was not the page. Unless it is gone, its last reading stands. */
  dismissed: { doubt: Doubt; reason: CheckReason; isGone: boolean }[];
}

export function judgeDoubts(database: Reader): JudgedDoubts {
  const bySite = new Map<number, Doubt[]>();
  for (const doubt of readDoubts(database)) if (!doubt.isBelieved) append(bySite, doubt.siteId, doubt);
  const mentions = bySite.size > 0 ? mentionsOfDoubted(database) : new Map<number, Referrer[]>();
  const mentionsOf = (pageId: number) => mentions.get(pageId) ?? [];
  const sound = new Map<number, SoundPages>();
  const believed: Doubt[] = [];
  const reasons = new Map<Doubt, CheckReason>();
  for (const [siteId, doubts] of bySite) {
    const pages = soundPagesOf(database, siteId);
    sound.set(siteId, pages);
    const standIns = new StandIns(doubts, pages);
    for (const doubt of doubts) {
      const reason = standIns.reasonAgainst(doubt, () => mentionsOf(doubt.pageId));
      if (reason) reasons.set(doubt, reason);
      else believed.push(doubt);
    }
  }
  const held = [...reasons.keys()].filter(({ stands }) => stands);
  const gone = departuresAmong(held, { soundOf: (siteId) => sound.get(siteId) as SoundPages, mentionsOf });
  return {
    believed,
    dismissed: [...reasons].map(([doubt, reason]) => ({ doubt, reason, isGone: gone.has(doubt.pageId) })),
  };
}
