import { el, en } from '../../../core/words/format.ts';
import { defineWords } from '../../words/words.ts';

export const activityWords = defineWords({
  en: {
    activity: 'Activity over all time',
    byMonth: 'Posts by month',
    posts: 'Posts',
    undated: (posts: number) => `Not shown: ${en.count(posts, 'post', 'posts')} with no date.`,
    partners: 'Talks most with',
    partnersHint: 'Posts sent and received.',
    exchanged: (sent: number, received: number) => `${en.number(sent)} sent, ${en.number(received)} received`,
    whichPosts: 'Which posts',
    exchange: 'Their exchange',
    thisTie: 'This tie alone',
  },
  el: {
    activity: 'Δραστηριότητα διαχρονικά',
    byMonth: 'Αναρτήσεις ανά μήνα',
    posts: 'Αναρτήσεις',
    undated: (posts) => `Εκτός γραφήματος: ${el.count(posts, 'ανάρτηση', 'αναρτήσεις')} χωρίς ημερομηνία.`,
    partners: 'Μιλά περισσότερο με',
    partnersHint: 'Αναρτήσεις που έστειλε και έλαβε.',
    exchanged: (sent, received) => `έστειλε ${el.number(sent)}, έλαβε ${el.number(received)}`,
    whichPosts: 'Ποιες αναρτήσεις',
    exchange: 'Ο διάλογός τους',
    thisTie: 'Μόνο αυτός ο δεσμός',
  },
});
