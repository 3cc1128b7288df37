import type { SampleDiscussion, SamplePost } from './community/model.ts';

type Speaker = NonNullable<SamplePost['author']>;

export interface KnownTalkTie {
  from: string;
  to: string;
  kind: string;
  /** The day of each post behind it, in order. */
  days: string[];
}

/** Nobody has a tie to themselves, or to a guest who gave no name. */
export function talkTies(discussions: SampleDiscussion[], idOf: (speaker: Speaker) => string): KnownTalkTie[] {
  const ties = new Map<string, KnownTalkTie>();
  for (const { opener, posts } of discussions) {
    for (const { author, time, parent, quoted, mentioned } of posts) {
      const addressed = { answer: [opener], reply: [parent?.author], quote: [quoted?.author], mention: mentioned };
      for (const [kind, others] of Object.entries(addressed)) {
        for (const other of others) {
          if (!author || !other || other === author) continue;
          const ends = { from: idOf(author), to: idOf(other), kind };
          const key = JSON.stringify(ends);
          ties.set(key, { ...ends, days: [...(ties.get(key)?.days ?? []), time.slice(0, 10)].sort() });
        }
      }
    }
  }
  return [...ties.values()];
}
