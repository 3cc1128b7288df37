import { el, en } from '../../../core/words/format.ts';
import { defineWords } from '../../words/words.ts';

export const postWords = defineWords({
  en: {
    choice: (posts: number) => `Discussion · ${en.count(posts, 'post', 'posts')}`,
    withLists: (lists: number) => `A discussion and ${en.count(lists, 'list', 'lists')} on this page`,
    discussion: 'Discussion',
    openedBy: (name: string) => `Opened by ${name}`,
    openerNotShown: 'It does not show who opened the discussion.',
    postsHere: (count: number) => `This page has ${en.count(count, 'post', 'posts')}.`,
    partHere: (count: number) => `This page has ${en.count(count, 'post', 'posts')} of it.`,
    legend: { author: 'Author', addressee: 'Whom the post addresses' },
    post: (number: number) => `Post ${number}`,
    postInReply: (number: number, parent: number) => `Post ${number}, replying to ${parent}`,
    nameless: 'A guest with no name',
    undated: 'no date',
    repliesTo: (number: number, name: string) => `Replies to post ${number} (${name})`,
    repliesElsewhere: 'Replies to a post on another page',
    addresses: {
      reply: (name: string) => `Replies to ${name}`,
      quote: (name: string) => `Quotes ${name}`,
      mention: (name: string) => `Mentions ${name}`,
    },
    verdict: 'These are posts',
    consequence:
      'Their authors are people. A post ties its author to whoever opened the discussion, and to anybody whom it replies to, quotes or mentions.',
    signs: 'Signs that these are posts',
  },
  el: {
    choice: (posts) => `Συζήτηση · ${el.count(posts, 'ανάρτηση', 'αναρτήσεις')}`,
    withLists: (lists) => `Μία συζήτηση και ${el.count(lists, 'λίστα', 'λίστες')} σε αυτή τη σελίδα`,
    discussion: 'Συζήτηση',
    openedBy: (name) => `Την ξεκίνησε: ${name}`,
    openerNotShown: 'Δεν δείχνει ποιος ξεκίνησε τη συζήτηση.',
    postsHere: (count) => `Η σελίδα έχει ${el.count(count, 'ανάρτηση', 'αναρτήσεις')}.`,
    partHere: (count) => `Η σελίδα έχει ${el.count(count, 'ανάρτησή', 'αναρτήσεις')} της.`,
    legend: { author: 'Συντάκτης', addressee: 'Σε ποιον απευθύνεται' },
    post: (number) => `Ανάρτηση ${number}`,
    postInReply: (number, parent) => `Ανάρτηση ${number}, απάντηση στην ${parent}`,
    nameless: 'Ανώνυμος επισκέπτης',
    undated: 'χωρίς ημερομηνία',
    repliesTo: (number, name) => `Απαντά στην ανάρτηση ${number} (${name})`,
    repliesElsewhere: 'Απαντά σε ανάρτηση άλλης σελίδας',
    addresses: {
      reply: (name) => `Απαντά σε: ${name}`,
      quote: (name) => `Παραθέτει: ${name}`,
      mention: (name) => `Κατονομάζει: ${name}`,
    },
    verdict: 'Είναι αναρτήσεις',
    consequence:
      'Οι συντάκτες τους είναι άτομα. Κάθε ανάρτηση συνδέει τον συντάκτη της με όποιον ξεκίνησε τη συζήτηση και με όσους αφορά, ως απάντηση, παράθεση ή μνεία.',
    signs: 'Ενδείξεις ότι είναι αναρτήσεις',
  },
});
