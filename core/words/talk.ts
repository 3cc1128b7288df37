// The ties that come from posts, in words that tell them apart.

import type { TalkKind } from '../model/discussion.ts';
import { defineWords } from './table.ts';

interface TalkWords {
  /** The kind on its own, as a title or a filter has it. */
  name: string;
  /** Said of the one who wrote the posts, with the other person understood. */
  out: string;
  /** Said of the one whom they address. */
  in: string;
  /** What makes a post count. */
  meaning: string;
  /** Greek names cannot be declined, so each follows a noun that is. */
  sentence(from: string, to: string): string;
}

export const talkWords = defineWords<Record<TalkKind, TalkWords>>({
  en: {
    reply: {
      name: 'reply',
      out: 'replies',
      in: 'is replied to',
      meaning: 'A post that the page shows as a reply to one of the other person’s posts.',
      sentence: (from, to) => `${from} replied directly to a post by ${to}.`,
    },
    quote: {
      name: 'quotation',
      out: 'quotes',
      in: 'is quoted',
      meaning: 'A post that quotes the other person’s words.',
      sentence: (from, to) => `${from} quoted the words of ${to}.`,
    },
    mention: {
      name: 'mention',
      out: 'mentions',
      in: 'is mentioned',
      meaning: 'A post that names the other person, as @name or with a link to their profile.',
      sentence: (from, to) => `${from} mentioned ${to} by name.`,
    },
    answer: {
      name: 'post in their thread',
      out: 'posts in their threads',
      in: 'gets posts in own threads',
      meaning: 'Any post in a thread that the other person opened, under their article or on their wall.',
      sentence: (from, to) => `${from} posted in a discussion that ${to} started.`,
    },
  },
  el: {
    reply: {
      name: 'απάντηση',
      out: 'απαντά',
      in: 'παίρνει απαντήσεις',
      meaning: 'Ανάρτηση που η σελίδα δείχνει ως απάντηση σε ανάρτηση του άλλου ατόμου.',
      sentence: (from, to) => `Το άτομο «${from}» απάντησε απευθείας σε ανάρτηση του ατόμου «${to}».`,
    },
    quote: {
      name: 'παράθεση',
      out: 'παραθέτει',
      in: 'παρατίθεται',
      meaning: 'Ανάρτηση που παραθέτει λόγια του άλλου ατόμου.',
      sentence: (from, to) => `Το άτομο «${from}» παρέθεσε λόγια του ατόμου «${to}».`,
    },
    mention: {
      name: 'μνεία',
      out: 'κατονομάζει',
      in: 'κατονομάζεται',
      meaning: 'Ανάρτηση που κατονομάζει το άλλο άτομο, ως @όνομα ή με σύνδεσμο προς το προφίλ του.',
      sentence: (from, to) => `Το άτομο «${from}» ανέφερε ονομαστικά το άτομο «${to}».`,
    },
    answer: {
      name: 'συμμετοχή σε θέμα',
      out: 'γράφει στα θέματά του',
      in: 'δέχεται αναρτήσεις στα θέματά του',
      meaning: 'Κάθε ανάρτηση σε θέμα που άνοιξε το άλλο άτομο, κάτω από άρθρο του ή στον τοίχο του.',
      sentence: (from, to) => `Το άτομο «${from}» έγραψε σε συζήτηση που ξεκίνησε το άτομο «${to}».`,
    },
  },
});
