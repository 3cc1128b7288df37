// Tells a page that has truly changed from a login wall, a maintenance notice or a "not found" served in its place.

import type { CheckReason } from '../../model/harvest/check.ts';
import type { Doubt, DoubtedAnswer, Likeness } from './doubts.ts';
import { isMove } from './signs.ts';
import type { Referrer, SoundPages } from './witnesses.ts';

/** So many pages, each losing other people at once, are the site's doing and not their owners'. */
export const MIN_PAGES_AT_ONCE = 3;

type PageDoubt = Doubt & { answer: Extract<DoubtedAnswer, { kind: 'page' }> };

function isOfPage(doubt: Doubt): doubt is PageDoubt {
  return doubt.answer.kind === 'page';
}

function addTo(sets: Map<number, Set<number>>, key: number, value: number): void {
  sets.set(key, (sets.get(key) ?? new Set<number>()).add(value));
}

/** Judges the doubtful answers of one site. */
export class StandIns {
  readonly #sound: SoundPages;
  /** For each new gist, what the pages that now have it were before. */
  readonly #formerPages = new Map<number, Set<number>>();
  /** The same by title and headings, of the pages that lost their name or their facts. */
  readonly #formerHeads = new Map<number, Set<number>>();
  /** What the pages that kept their name have lost, by whether they have an owner. */
  readonly #losses = new Map<number, Set<number>>();
  /** For the gist of each page that redirects led to, what the pages that led there were before. */
  readonly #redirectsTo = new Map<number, Set<number>>();

  constructor(doubts: readonly Doubt[], sound: SoundPages) {
    this.#sound = sound;
    for (const { answer } of doubts) {
      if (answer.kind === 'redirect' && answer.end) addTo(this.#redirectsTo, answer.end.gist, answer.end.was);
    }
    for (const { answer, hasOwner } of doubts.filter(isOfPage)) {
      const { signs, gist, was } = answer;
      addTo(this.#formerPages, gist, was);
      if (!signs) continue;
      if (!signs.keepsName && !signs.keepsFacts && (signs.hadName || signs.hadFacts)) {
        addTo(this.#formerHeads, signs.headings, was);
      }
      if (signs.keepsName && signs.loss !== null) addTo(this.#losses, hasOwner ?? 0, signs.loss);
    }
  }

  /** Why the answer is not the page, or null if it is. */
  reasonAgainst(doubt: Doubt, mentions: () => readonly Referrer[]): CheckReason | null {
    const { answer } = doubt;
    if (answer.kind === 'page') return this.#reasonAgainstPage({ ...doubt, answer }, mentions);
    if (answer.kind !== 'redirect') return answer.kind === 'gone' ? 'missing' : 'refused';
    if (answer.end && this.#isMove(answer.end)) return null;
    return answer.end?.signs?.obstacle ?? 'elsewhere';
  }

  #reasonAgainstPage(doubt: PageDoubt, mentions: () => readonly Referrer[]): CheckReason | null {
    const { signs, gist, was, obstacle } = doubt.answer;
    const { gists, titles } = this.#sound;
    const isShared = (formers?: Set<number>) => formers !== undefined && formers.size > Number(formers.has(was));
    if (obstacle) return obstacle;
    if (isShared(this.#formerPages.get(gist)) || (signs && isShared(this.#formerHeads.get(signs.headings))))
      return 'notice';
    if (!signs) return gists.size === 0 ? 'notice' : null;
    const { hadName, hadFacts, keepsName, keepsFacts, keepsShape, isOwned, newTitle, name } = signs;
    if (keepsName && hadFacts && this.#lostAtOnce(doubt)) return 'emptied';
    if (hadName && keepsName) return null;
    if (hadName) {
      const isAnotherPage = gists.has(gist) || (newTitle !== null && titles.has(newTitle));
      if ((keepsFacts || isOwned) && !isAnotherPage) return null;
      return mentions().some((mention) => mention.stands && mention.name === name) ? null : 'notice';
    }
    if (hadFacts) return keepsName && (keepsShape || gists.size > 0) ? null : 'notice';
    return (keepsShape && newTitle === null) || keepsName || gists.size > 0 ? null : 'notice';
  }

  /** Whether a redirect that led to a page unlike the old one is a move all the same. */
  #isMove({ signs, gist }: Likeness): boolean {
    const { gists, titles } = this.#sound;
    const isShared = (this.#redirectsTo.get(gist)?.size ?? 0) > 1;
    const isTaken = gists.has(gist) || titles.has(signs?.newTitle ?? Number.NaN);
    return signs !== null && isMove(signs, !isShared && !isTaken);
  }

  #lostAtOnce({ hasOwner, hasPeople }: Doubt): boolean {
    const losses = this.#losses.get(hasOwner ?? 0)?.size ?? 0;
    return losses >= Math.max(MIN_PAGES_AT_ONCE, this.#sound.counts[hasOwner ? 1 : 0][hasPeople ? 1 : 0]);
  }
}
