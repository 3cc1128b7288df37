import type { ErasurePreview } from '../../core/model/decisions/erasure.ts';
import { el, en } from '../../core/words/format.ts';
import { defineWords } from '../words/words.ts';

export const privacyWords = defineWords({
  en: {
    heldTitle: 'Export all that is held',
    heldIntro: 'One zip file, to answer a request from',
    heldParts: [
      'A report of every detail, account and tie, with its source. It includes their email address and your notes.',
      'The same as data, with a list of the stored pages that name or link to them.',
    ],
    heldOthers: 'Also name their contacts and other people, and add the stored copies of their own pages',
    save: 'Save',
    eraseTitle: 'Erase for good',
    extent: ({ accounts, ties, posts }: ErasurePreview) =>
      `${en.count(accounts, 'account', 'accounts')}, ${en.count(ties, 'tie', 'ties')}, ${en.count(posts, 'post', 'posts')}`,
    changes: ({ ownPages, cutPages, decisions }: ErasurePreview) => [
      `Their details, ties and posts go${ownPages > 0 ? `, with ${en.count(ownPages, 'page', 'pages')} of their own` : ''}.`,
      ...(cutPages > 0
        ? [`They are cut out of ${en.count(cutPages, 'other page', 'other pages')}. Other people’s data stays.`]
        : []),
      ...(decisions > 0 ? [`They are taken out of ${en.number(decisions)} of your notes, tags and decisions.`] : []),
    ],
    eraseEffects: [
      'Later harvests and imports leave them out too. A running harvest stops.',
      'Files that you have exported, and copies of the project, are not changed.',
    ],
    namesakes: (count: number) =>
      `${en.count(count, 'other person has', 'other people have')} the same name, and will stay. If they are the same person, merge them first.`,
    understood: 'I understand that this cannot be undone',
    erase: 'Erase',
    reading: (done: number, total: number) => `Searching stored pages: ${en.number(done)} of ${en.number(total)}`,
    starting: 'Searching the project',
    removing: 'Removing. This can no longer be stopped.',
    erased: (pages: number) =>
      `The person is erased${pages > 0 ? `, and cut out of ${en.count(pages, 'other page', 'other pages')}` : ''}.`,
    leftOut: 'Left out',
    leftOutHint:
      'People whom you rejected, or whose site you removed. They are in no list, map or export, but the project still holds them.',
    findLeftOut: 'Find by name or address',
    nobodyLeftOut: 'Nobody.',
    moreLeftOut: (count: number) => `And ${en.number(count)} more. Type a name to find one.`,
  },
  el: {
    heldTitle: 'Εξαγωγή όσων τηρούνται',
    heldIntro: 'Ένα αρχείο zip με όσα τηρούνται για το άτομο',
    heldParts: [
      'Αναφορά με κάθε στοιχείο, λογαριασμό και δεσμό, μαζί με την πηγή του. Περιέχει το email του και τις σημειώσεις σας.',
      'Τα ίδια ως δεδομένα, με κατάλογο των αποθηκευμένων σελίδων που το αναφέρουν ή παραπέμπουν σε αυτό.',
    ],
    heldOthers: 'Να κατονομάζονται και οι επαφές του και άλλα άτομα, και να προστεθούν τα αντίγραφα των σελίδων του',
    save: 'Αποθήκευση',
    eraseTitle: 'Οριστική διαγραφή',
    extent: ({ accounts, ties, posts }) =>
      `${el.count(accounts, 'λογαριασμός', 'λογαριασμοί')}, ${el.count(ties, 'δεσμός', 'δεσμοί')}, ${el.count(posts, 'ανάρτηση', 'αναρτήσεις')}`,
    changes: ({ ownPages, cutPages, decisions }) => [
      `Διαγράφονται τα στοιχεία, οι δεσμοί και οι αναρτήσεις του ατόμου${ownPages > 0 ? `, μαζί με ${el.count(ownPages, 'δική του σελίδα', 'δικές του σελίδες')}` : ''}.`,
      ...(cutPages > 0
        ? [
            `Το άτομο αφαιρείται από ${el.count(cutPages, 'ακόμη σελίδα', 'ακόμη σελίδες')}. Ό,τι ανήκει σε άλλους μένει.`,
          ]
        : []),
      ...(decisions > 0
        ? [
            `Αφαιρείται από ${el.plural(decisions, 'μία', el.number(decisions))} από τις σημειώσεις, τις ετικέτες και τις αποφάσεις σας.`,
          ]
        : []),
    ],
    eraseEffects: [
      'Το άτομο μένει έξω και από τις επόμενες συλλογές και εισαγωγές. Αν τρέχει συλλογή, σταματά.',
      'Τα αρχεία που έχετε εξαγάγει και τα αντίγραφα του έργου δεν αλλάζουν.',
    ],
    namesakes: (count) =>
      `${el.count(count, 'ακόμη άτομο έχει', 'ακόμη άτομα έχουν')} το ίδιο όνομα και δεν ${el.plural(count, 'διαγράφεται', 'διαγράφονται')}. Αν πρόκειται για το ίδιο άτομο, κάντε πρώτα συγχώνευση.`,
    understood: 'Κατανοώ ότι δεν υπάρχει αναίρεση',
    erase: 'Διαγραφή',
    reading: (done, total) => `Αναζήτηση στις αποθηκευμένες σελίδες: ${el.number(done)} από ${el.number(total)}`,
    starting: 'Αναζήτηση στο έργο',
    removing: 'Γίνεται διαγραφή. Δεν μπορεί πια να διακοπεί.',
    erased: (pages) =>
      `Το άτομο διαγράφηκε${pages > 0 ? ` και αφαιρέθηκε από ${el.count(pages, 'ακόμη σελίδα', 'ακόμη σελίδες')}` : ''}.`,
    leftOut: 'Εξαιρεμένα',
    leftOutHint:
      'Άτομα που απορρίψατε ή που αφαιρέσατε τον ιστότοπό τους. Δεν εμφανίζονται σε λίστες, χάρτες ή εξαγωγές, αλλά το έργο τηρεί ακόμη τα στοιχεία τους.',
    findLeftOut: 'Εύρεση με όνομα ή διεύθυνση',
    nobodyLeftOut: 'Κανένα άτομο.',
    moreLeftOut: (count) => `Και ${el.number(count)} ακόμη. Πληκτρολογήστε ένα όνομα για να το βρείτε.`,
  },
});
