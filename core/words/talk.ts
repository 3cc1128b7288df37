// The ties that come from posts, in words that tell them apart.

import type { TalkKind } from '../model/pages/discussion.ts';
import { el, en } from './format.ts';
import { defineWords } from './table.ts';

interface TalkWords {
  /** The kind on its own, as a title or a filter has it. */
  name: string;
  /** A tie's weight, on the card of the one whom it goes `out` from or comes `in` to. */
  count(weight: number, direction: 'in' | 'out'): string;
  /** What makes a post count. */
  meaning: string;
  /** Greek names cannot be declined, so each follows a noun that is. */
  sentence(from: string, to: string): string;
}

export const talkWords = defineWords<Record<TalkKind, TalkWords>>({
  en: {
    reply: {
      name: 'reply',
      count: (weight) => en.count(weight, 'reply', 'replies'),
      meaning: 'A post that the page shows as a reply to one of the other person’s posts.',
      sentence: (from, to) => `${from} replied directly to a post by ${to}.`,
    },
    quote: {
      name: 'quotation',
      count: (weight) => en.count(weight, 'quotation', 'quotations'),
      meaning: 'A post that quotes the other person’s words.',
      sentence: (from, to) => `${from} quoted the words of ${to}.`,
    },
    mention: {
      name: 'mention',
      count: (weight) => en.count(weight, 'mention', 'mentions'),
      meaning: 'A post that names the other person, as @name or with a link to their profile.',
      sentence: (from, to) => `${from} mentioned ${to} by name.`,
    },
    answer: {
      name: 'post in their thread',
      count: (weight, direction) =>
        `${en.count(weight, 'post', 'posts')} in ${direction === 'out' ? 'their' : 'this person’s'} threads`,
      meaning: 'Any post in a thread that the other person opened, under their article or on their wall.',
      sentence: (from, to) => `${from} posted in a discussion that ${to} started.`,
    },
  },
  el: {
    reply: {
      name: 'απάντηση',
      count: (weight) => el.count(weight, 'απάντηση', 'απαντήσεις'),
      meaning: 'Ανάρτηση που η σελίδα δείχνει ως απάντηση σε ανάρτηση του άλλου ατόμου.',
      sentence: (from, to) => `Το άτομο «${from}» απάντησε απευθείας σε ανάρτηση του ατόμου «${to}».`,
    },
    quote: {
      name: 'παράθεση',
      count: (weight) => el.count(weight, 'παράθεση', 'παραθέσεις'),
      meaning: 'Ανάρτηση που παραθέτει λόγια του άλλου ατόμου.',
      sentence: (from, to) => `Το άτομο «${from}» παρέθεσε λόγια του ατόμου «${to}».`,
    },
    mention: {
      name: 'μνεία',
      count: (weight) => el.count(weight, 'μνεία', 'μνείες'),
      meaning: 'Ανάρτηση που κατονομάζει το άλλο άτομο, ως @όνομα ή με σύνδεσμο προς το προφίλ του.',
      sentence: (from, to) => `Το άτομο «${from}» ανέφερε ονομαστικά το άτομο «${to}».`,
    },
    answer: {
      name: 'συμμετοχή σε θέμα',
      count: (weight) => el.count(weight, 'συμμετοχή σε θέμα', 'συμμετοχές σε θέματα'),
      meaning: 'Κάθε ανάρτηση σε θέμα που άνοιξε το άλλο άτομο, κάτω από άρθρο του ή στον τοίχο του.',
      sentence: (from, to) => `Το άτομο «${from}» έγραψε σε συζήτηση που ξεκίνησε το άτομο «${to}».`,
    },
  },
});
