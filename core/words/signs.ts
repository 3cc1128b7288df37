// The signs behind a verdict, as the Inspector and the command line say them.

import type { ListSign, ProfileRule } from '../model/explanation.ts';
import type { Sign, Weighing } from '../model/signs.ts';
import { defineWords } from './table.ts';

/** Less than this would be shown as 0. */
const MIN_POINTS = 0.05;

/** The signs that counted, the weightiest first, with what each added to the log odds. */
export function weightiestOf<Code extends string>({
  signs,
}: Pick<Weighing<Code>, 'signs'>): (Sign<Code> & { points: number })[] {
  return signs
    .map((sign) => ({ ...sign, points: sign.value * sign.weight }))
    .filter(({ points }) => Math.abs(points) >= MIN_POINTS)
    .sort((one, other) => Math.abs(other.points) - Math.abs(one.points));
}

export const listSignWords = defineWords<Record<ListSign, string>>({
  en: {
    'relation-word': 'A word such as “friends” or “followers”',
    'members-word': 'A word such as “members” or “staff”',
    'blogroll-word': 'Called a blogroll, and leads to other sites',
    'own-heading': 'The word is the list’s own heading',
    'main-list': 'Large beside the page’s other lists',
    'profile-addresses': 'Links look like profiles',
    'addresses-like-owner': 'Links look like the owner’s profile',
    'personal-sites': 'Links lead to front pages of other sites',
    blogs: 'Links lead to blogs',
    'on-a-blog': 'The page is a blog’s',
    avatars: 'Pictures marked as portraits',
    pictures: 'A picture with each name',
    'person-markup': 'The page’s code speaks of users',
    'personal-names': 'Texts shaped like names',
    'given-names': 'Common given names',
    'person-labels': 'Labels such as “Joined”',
    'mail-addresses': 'Email addresses',
    'wordy-heading': 'The word is only part of a longer phrase',
    unlinked: 'Neither a link nor a known given name',
    'bare-links': 'Bare links, as in a menu',
    nameless: 'Records that name nobody',
    repeats: 'The same name again and again',
    'long-names': 'Headlines where names should be',
    'long-texts': 'Long texts',
    'other-subject': 'About a post or product, and only credits a person',
    'post-markup': 'The page’s code calls them posts or products',
    'in-menu': 'Part of a menu or the footer',
    'menu-words': 'Words that menus use',
    'thing-addresses': 'Links look like posts, groups or products',
    'mixed-addresses': 'Links of several kinds',
    'thing-column': 'The column is headed as teams or things',
    organisations: 'Names or logos of teams and firms',
    prices: 'Prices',
    'few-records': 'Very few records',
    'on-a-card': 'Inside one person’s card in another list',
    'holds-lists': 'Only the boxes round other lists',
    'unlike-main-list': 'Unlike the main list under the same word',
  },
  el: {
    'relation-word': 'Μια λέξη όπως «φίλοι» ή «ακόλουθοι»',
    'members-word': 'Μια λέξη όπως «μέλη» ή «προσωπικό»',
    'blogroll-word': 'Λέγεται λίστα ιστολογίων και οδηγεί σε άλλους ιστοτόπους',
    'own-heading': 'Η λέξη είναι η επικεφαλίδα της ίδιας της λίστας',
    'main-list': 'Μεγάλη δίπλα στις άλλες λίστες της σελίδας',
    'profile-addresses': 'Οι σύνδεσμοι μοιάζουν με προφίλ',
    'addresses-like-owner': 'Οι σύνδεσμοι μοιάζουν με το προφίλ του κατόχου',
    'personal-sites': 'Σύνδεσμοι προς αρχικές σελίδες άλλων ιστοτόπων',
    blogs: 'Σύνδεσμοι προς ιστολόγια',
    'on-a-blog': 'Η σελίδα ανήκει σε ιστολόγιο',
    avatars: 'Εικόνες σημειωμένες ως πορτρέτα',
    pictures: 'Μια εικόνα με κάθε όνομα',
    'person-markup': 'Ο κώδικας της σελίδας μιλά για χρήστες',
    'personal-names': 'Κείμενα που μοιάζουν με ονόματα',
    'given-names': 'Συνηθισμένα μικρά ονόματα',
    'person-labels': 'Ετικέτες όπως «Εγγραφή»',
    'mail-addresses': 'Διευθύνσεις email',
    'wordy-heading': 'Η λέξη είναι μόνο μέρος μιας μεγαλύτερης φράσης',
    unlinked: 'Ούτε σύνδεσμος ούτε γνωστό μικρό όνομα',
    'bare-links': 'Σκέτοι σύνδεσμοι, όπως σε μενού',
    nameless: 'Εγγραφές που δεν ονομάζουν κανέναν',
    repeats: 'Το ίδιο όνομα ξανά και ξανά',
    'long-names': 'Τίτλοι στη θέση των ονομάτων',
    'long-texts': 'Μεγάλα κείμενα',
    'other-subject': 'Αφορούν ανάρτηση ή προϊόν και απλώς αναφέρουν κάποιον',
    'post-markup': 'Ο κώδικας της σελίδας τις λέει αναρτήσεις ή προϊόντα',
    'in-menu': 'Μέρος ενός μενού ή του υποσέλιδου',
    'menu-words': 'Λέξεις που συνηθίζονται στα μενού',
    'thing-addresses': 'Οι σύνδεσμοι μοιάζουν με αναρτήσεις, ομάδες ή προϊόντα',
    'mixed-addresses': 'Σύνδεσμοι διαφόρων ειδών',
    'thing-column': 'Ο τίτλος της στήλης μιλά για ομάδες ή πράγματα',
    organisations: 'Ονόματα ή λογότυπα ομάδων και εταιρειών',
    prices: 'Τιμές',
    'few-records': 'Πολύ λίγες εγγραφές',
    'on-a-card': 'Μέσα στην κάρτα ενός ατόμου άλλης λίστας',
    'holds-lists': 'Μόνο τα πλαίσια γύρω από άλλες λίστες',
    'unlike-main-list': 'Διαφέρει από την κύρια λίστα με την ίδια λέξη',
  },
});

export const profileSignWords = defineWords<Record<ProfileRule, string>>({
  en: {
    'profile-address': 'The address looks like a profile’s',
    'profile-title': 'The title speaks of a profile',
    'profile-labels': 'Labels such as “Location”',
    'same-person': 'Links to the same person’s lists',
    'contact-box': 'A box of contacts',
    'thing-address': 'The address looks like a post’s',
    'enough-signs': 'Enough signs in all',
  },
  el: {
    'profile-address': 'Η διεύθυνση μοιάζει με προφίλ',
    'profile-title': 'Ο τίτλος μιλά για προφίλ',
    'profile-labels': 'Ετικέτες όπως «Τοποθεσία»',
    'same-person': 'Σύνδεσμοι προς λίστες του ίδιου ατόμου',
    'contact-box': 'Ένα πλαίσιο με επαφές',
    'thing-address': 'Η διεύθυνση μοιάζει με ανάρτηση',
    'enough-signs': 'Αρκετές ενδείξεις συνολικά',
  },
});
