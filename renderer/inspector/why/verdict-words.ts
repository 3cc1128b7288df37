import type { Relation } from '../../../core/model/pages/claims.ts';
import type { OwnerFinding, RelationFinding, TableVerdict } from '../../../core/model/pages/explanation.ts';
import { el, en } from '../../../core/words/format.ts';
import { defineWords } from '../../words/words.ts';

type Outcomes = Record<TableVerdict['outcome'], string>;
/** Keeps a page's words from turning the sentence around them. */
const apart = (text: string) => `\u2068${text}\u2069`;

export const verdictWords = defineWords({
  en: {
    records: (count: number) => en.count(count, 'record', 'records'),
    declared: {
      short: 'Declared people',
      title: 'The page declares these people',
      consequence: 'Parea takes them from the page’s own markup. What follows judges the layout alone.',
    },
    shortOutcomes: {
      contacts: 'People',
      directory: 'People',
      bystanders: 'Passers-by',
      'not-people': 'Not people',
    } as Outcomes,
    outcomes: {
      contacts: 'A list of somebody’s contacts',
      directory: 'A directory of people',
      bystanders: 'People who are only shown',
      'not-people': 'Not a list of people',
    } as Outcomes,
    contacts: (relation: Relation, owner: string) =>
      ({
        friends: `These are friends of ${apart(owner)}`,
        followers: `These people follow ${apart(owner)}`,
        following: `${apart(owner)} follows these people`,
        blogroll: `${apart(owner)} reads these blogs`,
        members: 'These are members',
      })[relation],
    consequences: {
      contacts: 'Each record gives a person and a tie.',
      directory: 'Each record gives a person. The list is nobody’s own, so it gives no ties.',
      bystanders: 'They look like visitors, commenters or suggestions, so the layout gives nobody.',
      'not-people': 'Its layout gives nobody.',
    } as Outcomes,
    likelihood: (percent: string) => `The chance that it lists people is ${percent}.`,
    arePeople: 'Are these people?',
    isProfile: 'Is the page one person’s own?',
    noSigns: 'No sign speaks for it.',
    relationFrom: (source: RelationFinding['source'], saw: string) =>
      ({
        correction: 'You said what kind of list it is.',
        heading: `The heading says “${apart(saw)}”.`,
        markup: `The page’s code calls it “${apart(saw)}”.`,
        address: `The address says “${apart(saw)}”.`,
        tab: `The open tab says “${apart(saw)}”.`,
        title: `The page’s title says “${apart(saw)}”.`,
        model: 'The site’s other pages show what this list is.',
        default: 'No word says what they are, but it is the page’s main list.',
      })[source],
    ownerFrom: (source: OwnerFinding['source'], owner: string) =>
      `The page belongs to ${apart(owner)}, going by ${
        {
          address: 'its address',
          canonical: 'the address that it gives for itself',
          link: 'a link to their profile',
          pattern: 'the addresses of the contacts',
          heading: 'its heading',
          site: 'the site, which is one person’s',
          model: 'the address, read as the site’s other profiles are',
        }[source]
      }.`,
    wrong: 'Is that wrong?',
    notPeople: 'This is not a list of people',
    notPeopleShort: 'Not people',
    people: 'This is a list of people',
    theseAre: 'These are',
    nameIsIn: 'Name column',
    youSaid: (statements: string) => `You said: ${statements}. That overrules the signs.`,
    saidNameColumn: (column: number) => `The name is in column ${column}`,
    saidRelation: (relation: string) => `These are: ${relation}`,
    correctTitle: 'Correct this list',
    counting: 'Counting the pages…',
    reach: (pages: number, site: string) =>
      pages === 0
        ? `The project has no page like this one from ${site} yet.`
        : `This changes ${en.count(pages, 'stored page', 'stored pages')} of ${site} with the same layout.`,
    beyondReach: (pages: number) =>
      `${en.count(pages, 'such page has', 'such pages have')} no stored copy, and will follow at the next check for changes.`,
    reachDetail:
      'Stored pages are read again with no request to the site. Pages that come later follow it too, and you can undo it.',
    withThreshold: (percent: string) => `These pages will be read with the likeness that you set, ${percent}.`,
    apply: 'Apply the correction',
  },
  el: {
    records: (count) => el.count(count, 'εγγραφή', 'εγγραφές'),
    declared: {
      short: 'Δηλωμένα άτομα',
      title: 'Η σελίδα δηλώνει αυτά τα άτομα',
      consequence: 'Το Parea τα παίρνει από τη σήμανση της ίδιας της σελίδας. Τα παρακάτω κρίνουν μόνο τη διάταξη.',
    },
    shortOutcomes: { contacts: 'Άτομα', directory: 'Άτομα', bystanders: 'Περαστικοί', 'not-people': 'Όχι άτομα' },
    outcomes: {
      contacts: 'Λίστα με τις επαφές κάποιου',
      directory: 'Κατάλογος ατόμων',
      bystanders: 'Άτομα που απλώς εμφανίζονται',
      'not-people': 'Δεν είναι λίστα ατόμων',
    },
    contacts: (relation, owner) =>
      ({
        friends: `${apart(owner)}: οι φίλοι`,
        followers: `${apart(owner)}: οι ακόλουθοι`,
        following: `${apart(owner)}: τα άτομα που ακολουθεί`,
        blogroll: `${apart(owner)}: τα ιστολόγια που διαβάζει`,
        members: 'Αυτά είναι μέλη',
      })[relation],
    consequences: {
      contacts: 'Κάθε εγγραφή δίνει ένα άτομο και έναν δεσμό.',
      directory: 'Κάθε εγγραφή δίνει ένα άτομο. Η λίστα δεν ανήκει σε κάποιον, οπότε δεν δίνει δεσμούς.',
      bystanders: 'Μοιάζουν με επισκέπτες, σχολιαστές ή προτάσεις, οπότε από τη διάταξη δεν κρατιέται κανείς.',
      'not-people': 'Από τη διάταξή της δεν κρατιέται κανείς.',
    },
    likelihood: (percent) => `Η πιθανότητα να είναι λίστα ατόμων είναι ${percent}.`,
    arePeople: 'Είναι άτομα;',
    isProfile: 'Ανήκει η σελίδα σε ένα άτομο;',
    noSigns: 'Καμία ένδειξη δεν το στηρίζει.',
    relationFrom: (source, saw) =>
      ({
        correction: 'Εσείς είπατε τι είδους λίστα είναι.',
        heading: `Η επικεφαλίδα λέει «${apart(saw)}».`,
        markup: `Ο κώδικας της σελίδας τη λέει «${apart(saw)}».`,
        address: `Η διεύθυνση λέει «${apart(saw)}».`,
        tab: `Η ανοιχτή καρτέλα λέει «${apart(saw)}».`,
        title: `Ο τίτλος της σελίδας λέει «${apart(saw)}».`,
        model: 'Οι άλλες σελίδες του ιστοτόπου δείχνουν τι είναι η λίστα.',
        default: 'Καμία λέξη δεν λέει τι είναι, αλλά είναι η κύρια λίστα της σελίδας.',
      })[source],
    ownerFrom: (source, owner) =>
      `Η σελίδα ανήκει στο άτομο ${apart(owner)}, όπως ${
        {
          address: 'δείχνει η διεύθυνσή της',
          canonical: 'δείχνει η διεύθυνση που δηλώνει',
          link: 'δείχνει ένας σύνδεσμος προς το προφίλ του',
          pattern: 'δείχνουν οι διευθύνσεις των επαφών',
          heading: 'δείχνει η επικεφαλίδα της',
          site: 'δείχνει ο ιστότοπος, που είναι προσωπικός',
          model: 'δείχνει η διεύθυνση, σε σύγκριση με τα άλλα προφίλ του ιστοτόπου',
        }[source]
      }.`,
    wrong: 'Είναι λάθος;',
    notPeople: 'Δεν είναι λίστα ατόμων',
    notPeopleShort: 'Όχι άτομα',
    people: 'Είναι λίστα ατόμων',
    theseAre: 'Είδος',
    nameIsIn: 'Στήλη ονόματος',
    youSaid: (statements) => `Είπατε: ${statements}. Αυτό υπερισχύει των ενδείξεων.`,
    saidNameColumn: (column) => `Το όνομα είναι στη στήλη ${column}`,
    saidRelation: (relation) => `Είδος λίστας: ${relation}`,
    correctTitle: 'Διόρθωση της λίστας',
    counting: 'Καταμέτρηση των σελίδων…',
    reach: (pages, site) =>
      pages === 0
        ? `Το έργο δεν έχει ακόμη παρόμοια σελίδα από το ${site}.`
        : `Αυτό αλλάζει ${el.count(pages, 'αποθηκευμένη σελίδα', 'αποθηκευμένες σελίδες')} του ${site} με την ίδια διάταξη.`,
    beyondReach: (pages) =>
      `Σε ${el.count(pages, 'παρόμοια σελίδα', 'παρόμοιες σελίδες')} χωρίς αντίγραφο θα εφαρμοστεί στον επόμενο έλεγχο για αλλαγές.`,
    reachDetail:
      'Οι αποθηκευμένες σελίδες διαβάζονται ξανά χωρίς αίτημα στον ιστότοπο. Η διόρθωση ισχύει και για τις επόμενες, και αναιρείται.',
    withThreshold: (percent) => `Οι σελίδες αυτές θα διαβάζονται με την ομοιότητα που ορίσατε, ${percent}.`,
    apply: 'Εφαρμογή της διόρθωσης',
  },
});
