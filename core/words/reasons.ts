import type { Coverage, CoverageState } from '../model/graph/graph.ts';
import type { JoinReason } from '../model/graph/identity.ts';
import { el, en } from './format.ts';
import { defineWords } from './table.ts';

interface Reasons {
  joins: Record<JoinReason, string>;
  coverage: Record<CoverageState, (list: Coverage) => string>;
}

export const reasonWords = defineWords<Reasons>({
  en: {
    joins: {
      'by-hand': 'Merged by you.',
      spelling: 'The same address, spelt another way.',
      redirect: 'One address redirects to the other, on the same site.',
      canonical: 'The page gives the other as its main address.',
      'same-profile': 'Another page of the same profile.',
      'same-id': 'Both addresses hold the same member number or user name, on the same site.',
      'side-address': 'The site also links this name to another kind of address, and no other member has the name.',
      'same-name': 'The same name, shown without a link, and no other account on the site has it.',
      'same-portrait': 'Like names with the same portrait, on the same site.',
      'same-post': 'The site gives both names to the author of one post.',
      'home-folder': 'A home page and the FOAF file beside it.',
      mutual: 'Each account points at the other.',
      moved: 'The account moved, and both ends say so.',
      mailbox: 'The same email address.',
      homepage: 'The same home page.',
      document: 'The mention points at this person’s own file.',
    },
    coverage: {
      complete: ({ seen }) => `Complete: ${en.number(seen)}`,
      'cut-short': ({ seen, total }) =>
        `Cut short: ${en.number(seen)} of ${total === null ? 'an unknown number' : en.number(total)}`,
      hidden: ({ total }) => `Hidden by the site${total === null ? '' : `, which counts ${en.number(total)}`}`,
      refused: () => 'The site refused to show it',
      gone: () => 'The page is gone',
      'opted-out': () => 'Not read: the account’s “discoverable” setting is off, by choice or because it was never set',
    },
  },
  el: {
    joins: {
      'by-hand': 'Συγχωνεύτηκε από εσάς.',
      spelling: 'Η ίδια διεύθυνση, γραμμένη αλλιώς.',
      redirect: 'Η μία διεύθυνση ανακατευθύνει στην άλλη, στον ίδιο ιστότοπο.',
      canonical: 'Η σελίδα δίνει την άλλη ως κύρια διεύθυνσή της.',
      'same-profile': 'Άλλη σελίδα του ίδιου προφίλ.',
      'same-id': 'Οι δύο διευθύνσεις έχουν τον ίδιο αριθμό μέλους ή όνομα χρήστη, στον ίδιο ιστότοπο.',
      'side-address': 'Ο ιστότοπος συνδέει αυτό το όνομα και με διεύθυνση άλλου είδους, και δεν το έχει άλλο μέλος.',
      'same-name': 'Το ίδιο όνομα, χωρίς σύνδεσμο, και δεν το έχει άλλος λογαριασμός στον ιστότοπο.',
      'same-portrait': 'Παρόμοια ονόματα με την ίδια φωτογραφία, στον ίδιο ιστότοπο.',
      'same-post': 'Ο ιστότοπος δίνει και τα δύο ονόματα στον συντάκτη της ίδιας ανάρτησης.',
      'home-folder': 'Μια ιστοσελίδα και το αρχείο FOAF δίπλα της.',
      mutual: 'Κάθε λογαριασμός παραπέμπει στον άλλον.',
      moved: 'Ο λογαριασμός μετακόμισε, και το δηλώνουν και οι δύο πλευρές.',
      mailbox: 'Η ίδια διεύθυνση email.',
      homepage: 'Η ίδια ιστοσελίδα.',
      document: 'Η αναφορά παραπέμπει στο αρχείο του ίδιου του ατόμου.',
    },
    coverage: {
      complete: ({ seen }) => `Πλήρης: ${el.number(seen)}`,
      'cut-short': ({ seen, total }) =>
        `Ημιτελής: ${el.number(seen)} από ${total === null ? 'άγνωστο πλήθος' : el.number(total)}`,
      hidden: ({ total }) => `Ο ιστότοπος την κρύβει${total === null ? '' : `, αλλά μετρά ${el.number(total)}`}`,
      refused: () => 'Ο ιστότοπος αρνήθηκε να τη δείξει',
      gone: () => 'Η σελίδα δεν υπάρχει πια',
      'opted-out': () =>
        'Δεν διαβάστηκε: η ρύθμιση εντοπισμού του λογαριασμού είναι κλειστή, από επιλογή ή επειδή δεν ορίστηκε ποτέ',
    },
  },
});
