import { confidenceWords } from '../../../core/words/confidence.ts';
import { el, en, type Format } from '../../../core/words/format.ts';
import { defineWords } from '../../words/words.ts';

const spanIn =
  (format: Format, on: (day: string) => string, between: (first: string, last: string) => string) =>
  (firstDate: string, lastDate: string) => {
    const [first, last] = [format.written(firstDate.slice(0, 10)), format.written(lastDate.slice(0, 10))];
    return first === last ? on(first) : between(first, last);
  };

export const cardPostWords = defineWords({
  en: {
    posts: 'Posts',
    postsBehind: 'The posts behind it',
    summary: (posts: number, discussions: number) =>
      `${en.count(posts, 'post', 'posts')} in ${en.count(discussions, 'discussion', 'discussions')}`,
    span: spanIn(
      en,
      (day) => `on ${day}`,
      (first, last) => `from ${first} to ${last}`,
    ),
    onlyPostsOf: (kept: string) => `Only these posts count: ${kept}.`,
    chosenDiscussions: 'the chosen discussions',
    none: 'None among the posts that count.',
    weight: 'Weight',
    weightOf: (kept: number, all: number) => `${en.number(kept)} of ${en.count(all, 'post', 'posts')}`,
    firstPost: 'First post',
    lastPost: 'Last post',
    date: 'Date',
    fromPosts: (confidence: number) => `Read from posts, ${confidenceWords.en.of(confidence)}`,
    undated: 'No date',
    noWords: 'The page shows none of its own words.',
    notRead: 'Its words could not be read from the stored page.',
    newestFirst: 'Newest first',
    oldestFirst: 'Oldest first',
    range: (first: number, last: number, count: number) =>
      `${en.number(first)}–${en.number(last)} of ${en.number(count)}`,
    previous: 'Previous posts',
    next: 'Next posts',
  },
  el: {
    posts: 'Αναρτήσεις',
    postsBehind: 'Οι αναρτήσεις που τον στηρίζουν',
    summary: (posts, discussions) =>
      `${el.count(posts, 'ανάρτηση', 'αναρτήσεις')} σε ${el.count(discussions, 'συζήτηση', 'συζητήσεις')}`,
    span: spanIn(
      el,
      (day) => `στις ${day}`,
      (first, last) => `από ${first} έως ${last}`,
    ),
    onlyPostsOf: (kept) => `Μετρούν μόνο αυτές οι αναρτήσεις: ${kept}.`,
    chosenDiscussions: 'οι επιλεγμένες συζητήσεις',
    none: 'Καμία από τις αναρτήσεις που μετρούν.',
    weight: 'Βάρος',
    weightOf: (kept, all) => `${el.number(kept)} από ${el.count(all, 'ανάρτηση', 'αναρτήσεις')}`,
    firstPost: 'Πρώτη',
    lastPost: 'Τελευταία',
    date: 'Ημερομηνία',
    fromPosts: (confidence) => `Προκύπτει από αναρτήσεις, ${confidenceWords.el.of(confidence)}`,
    undated: 'Χωρίς ημερομηνία',
    noWords: 'Η σελίδα δεν δείχνει δικό της κείμενο.',
    notRead: 'Το κείμενό της δεν διαβάστηκε από την αποθηκευμένη σελίδα.',
    newestFirst: 'Νεότερες πρώτα',
    oldestFirst: 'Παλαιότερες πρώτα',
    range: (first, last, count) => `${el.number(first)}–${el.number(last)} από ${el.number(count)}`,
    previous: 'Προηγούμενες αναρτήσεις',
    next: 'Επόμενες αναρτήσεις',
  },
});
