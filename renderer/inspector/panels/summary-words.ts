import type { Relation } from '../../../core/model/pages/claims.ts';
import { el, en } from '../../../core/words/format.ts';
import { defineWords } from '../../words/words.ts';

export const summaryWords = defineWords({
  en: {
    found: (things: string[]) => `Parea found ${en.list(things)} here`,
    nobody: 'Parea found nobody here',
    posts: (posts: number, authors: number) =>
      en.count(posts, 'post', 'posts') + (authors > 0 ? ` by ${en.count(authors, 'person', 'people')}` : ''),
    profile: (owner: string) => `the profile of ${owner}`,
    contacts: (count: number, relation: Relation, owner: string) =>
      ({
        friends: `${en.count(count, 'friend', 'friends')} of ${owner}`,
        followers: `${en.count(count, 'follower', 'followers')} of ${owner}`,
        following: `${en.count(count, 'person', 'people')} whom ${owner} follows`,
        blogroll: `${en.count(count, 'blog', 'blogs')} that ${owner} reads`,
        members: en.count(count, 'member', 'members'),
      })[relation],
    people: (count: number) => en.count(count, 'person', 'people'),
    goingBy: (signs: string[]) => `, going by this: ${signs.join('; ')}.`,
    declared: ', because the page’s own code says so.',
    said: ', because you said so.',
    likeOthers: ', because the site’s other pages of this kind are members’ pages.',
    noSigns: ', because nothing looks like a profile, a post or a list of people.',
  },
  el: {
    found: (things) => `Το Parea βρήκε εδώ ${el.list(things)}`,
    nobody: 'Το Parea δεν βρήκε κανέναν εδώ',
    posts: (posts, authors) =>
      el.count(posts, 'ανάρτηση', 'αναρτήσεις') + (authors > 0 ? ` από ${el.count(authors, 'άτομο', 'άτομα')}` : ''),
    profile: (owner) => `το προφίλ του ατόμου ${owner}`,
    contacts: (count, relation, owner) =>
      ({
        friends: `${el.count(count, 'φίλο', 'φίλους')} του ατόμου ${owner}`,
        followers: `${el.count(count, 'ακόλουθο', 'ακολούθους')} του ατόμου ${owner}`,
        following: `${el.count(count, 'άτομο', 'άτομα')} που ακολουθεί το άτομο ${owner}`,
        blogroll: `${el.count(count, 'ιστολόγιο', 'ιστολόγια')} που διαβάζει το άτομο ${owner}`,
        members: el.count(count, 'μέλος', 'μέλη'),
      })[relation],
    people: (count) => el.count(count, 'άτομο', 'άτομα'),
    goingBy: (signs) => `, με βάση τα εξής: ${signs.join('· ')}.`,
    declared: ', επειδή το δηλώνει ο κώδικας της σελίδας.',
    said: ', επειδή το ορίσατε εσείς.',
    likeOthers: ', επειδή οι άλλες σελίδες αυτού του είδους ανήκουν σε μέλη.',
    noSigns: ', επειδή τίποτα δεν μοιάζει με προφίλ, ανάρτηση ή λίστα ατόμων.',
  },
});
