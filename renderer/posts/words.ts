import { MAX_COMPARED_POSTS } from '../../core/model/graph/posts.ts';
import { el, en } from '../../core/words/format.ts';
import { defineWords } from '../words/words.ts';

export const postsWords = defineWords({
  en: {
    search: 'Search the posts',
    author: 'Author',
    searchTheirs: 'Search what they wrote',
    anyAuthor: 'Any author again',
    group: 'Group',
    noGroups: 'There are no groups',
    selected: (people: number) => `${en.count(people, 'selected person', 'selected people')}`,
    table: 'Posts',
    words: 'Key words',
    columns: { date: 'Date', author: 'Author', discussion: 'Discussion', site: 'Site' },
    text: 'Own words',
    found: (posts: number, of: number, discussions: number) =>
      `${posts < of ? `${en.number(posts)} of ` : ''}${en.count(of, 'post', 'posts')}, in ${en.count(discussions, 'discussion', 'discussions')}`,
    showNetwork: 'Network of these discussions',
    open: 'Show on the page',
    undated: 'No date',
    gone: 'Gone',
    noWords: 'No words of its own',
    notIndexed: 'Its words are not in the index',
    waiting: (pages: number) =>
      `Still indexing: the posts of ${en.count(pages, 'page', 'pages')} cannot be found by their words yet.`,
    full: (pages: number) =>
      `The index is full, so the posts of ${en.count(pages, 'page', 'pages')} cannot be found by their words.`,
    paging: 'More posts',
    noPosts: {
      title: 'No posts yet',
      text: 'Harvest a forum, a blog with comments or a mailing list, and its posts appear here.',
    },
    noMatch: {
      title: 'No post matches',
      text: 'Try fewer words or another author, or loosen the filters. Quotations and signatures are not searched.',
    },
    chooseSome: {
      title: 'Whose words, or when?',
      text: 'Choose an author, a group or a period, or search for something. The words that set those posts apart from the others appear here.',
    },
    noKeyWords: {
      title: 'No word stands out',
      text: 'These posts are too few, or too like the others. Try a group or a longer period.',
    },
    compared: (posts: number, others: number) =>
      `What sets ${en.count(posts, 'post', 'posts')} apart from ${en.count(others, 'other', 'others')}, the most telling first. A word counts once in a post, in any of its forms.`,
    sampled: `At most ${en.number(MAX_COMPARED_POSTS)} are read on each side, evenly over time.`,
    word: 'Word',
    keyness: 'How telling (G²)',
    inThese: 'In these posts',
    inOthers: 'In the others',
    inAddresses: 'In their addresses',
    exportTitle: 'Save as a table',
    formats: { xlsx: 'Spreadsheet (xlsx)', csv: 'CSV' },
    pseudonymiseHint: 'No words, names or addresses, and only the month of each post.',
    exported: (posts: number) => en.count(posts, 'post', 'posts'),
    about: 'Discussions',
    aboutLabel: 'Only discussions in which a post says',
    aboutHint: 'All their posts count. Search by author on the Posts screen.',
    byAuthors: (people: number) => `by ${en.count(people, 'person', 'people')}`,
    inPeriod: 'of a period',
  },
  el: {
    search: 'Αναζήτηση στις αναρτήσεις',
    author: 'Συντάκτης',
    searchTheirs: 'Αναζήτηση σε ό,τι έγραψε',
    anyAuthor: 'Ξανά κάθε συντάκτης',
    group: 'Ομάδα',
    noGroups: 'Δεν υπάρχουν ομάδες',
    selected: (people) => el.count(people, 'επιλεγμένο άτομο', 'επιλεγμένα άτομα'),
    table: 'Αναρτήσεις',
    words: 'Χαρακτηριστικές λέξεις',
    columns: { date: 'Ημερομηνία', author: 'Συντάκτης', discussion: 'Συζήτηση', site: 'Ιστότοπος' },
    text: 'Κείμενο',
    found: (posts, of, discussions) =>
      `${posts < of ? `${el.number(posts)} από ` : ''}${el.count(of, 'ανάρτηση', 'αναρτήσεις')}, σε ${el.count(discussions, 'συζήτηση', 'συζητήσεις')}`,
    showNetwork: 'Δίκτυο αυτών των συζητήσεων',
    open: 'Προβολή στη σελίδα',
    undated: 'Χωρίς ημερομηνία',
    gone: 'Δεν υπάρχει πια',
    noWords: 'Χωρίς δικό της κείμενο',
    notIndexed: 'Το κείμενό της δεν είναι στο ευρετήριο',
    waiting: (pages) =>
      `Η ευρετηρίαση συνεχίζεται: το κείμενο των αναρτήσεων σε ${el.count(pages, 'σελίδα', 'σελίδες')} δεν βρίσκεται ακόμη.`,
    full: (pages) =>
      `Το ευρετήριο γέμισε, και το κείμενο των αναρτήσεων σε ${el.count(pages, 'σελίδα', 'σελίδες')} δεν βρίσκεται.`,
    paging: 'Περισσότερες αναρτήσεις',
    noPosts: {
      title: 'Καμία ανάρτηση ακόμη',
      text: 'Συλλέξτε ένα φόρουμ, ένα ιστολόγιο με σχόλια ή μια λίστα αλληλογραφίας, και οι αναρτήσεις θα φανούν εδώ.',
    },
    noMatch: {
      title: 'Καμία ανάρτηση δεν ταιριάζει',
      text: 'Δοκιμάστε λιγότερες λέξεις ή άλλον συντάκτη, ή χαλαρώστε τα φίλτρα. Οι παραθέσεις και οι υπογραφές δεν αναζητούνται.',
    },
    chooseSome: {
      title: 'Ποιου τα λόγια, ή πότε;',
      text: 'Διαλέξτε συντάκτη, ομάδα ή περίοδο, ή αναζητήστε κάτι. Εδώ θα φανούν οι λέξεις που ξεχωρίζουν αυτές τις αναρτήσεις από τις υπόλοιπες.',
    },
    noKeyWords: {
      title: 'Καμία λέξη δεν ξεχωρίζει',
      text: 'Οι αναρτήσεις είναι πολύ λίγες ή μοιάζουν με τις υπόλοιπες. Δοκιμάστε μια ομάδα ή μεγαλύτερη περίοδο.',
    },
    compared: (posts, others) =>
      `Τι ξεχωρίζει ${el.count(posts, 'ανάρτηση', 'αναρτήσεις')} από ${el.count(others, 'άλλη', 'άλλες')}, με τις πιο χαρακτηριστικές λέξεις πρώτες. Κάθε λέξη μετρά μία φορά ανά ανάρτηση, σε όποιον τύπο της.`,
    sampled: `Διαβάζονται έως ${el.number(MAX_COMPARED_POSTS)} από κάθε πλευρά, ομοιόμορφα στον χρόνο.`,
    word: 'Λέξη',
    keyness: 'Πόσο ξεχωρίζει (G²)',
    inThese: 'Σε αυτές',
    inOthers: 'Στις υπόλοιπες',
    inAddresses: 'Στις διευθύνσεις τους',
    exportTitle: 'Αποθήκευση ως πίνακα',
    formats: { xlsx: 'Υπολογιστικό φύλλο (xlsx)', csv: 'CSV' },
    pseudonymiseHint: 'Χωρίς κείμενο, ονόματα ή διευθύνσεις, και μόνο με τον μήνα κάθε ανάρτησης.',
    exported: (posts) => el.count(posts, 'ανάρτηση', 'αναρτήσεις'),
    about: 'Συζητήσεις',
    aboutLabel: 'Μόνο συζητήσεις όπου μια ανάρτηση λέει',
    aboutHint: 'Μετρούν όλες οι αναρτήσεις τους. Για συντάκτη, πηγαίνετε στην οθόνη Αναρτήσεις.',
    byAuthors: (people) => `από ${el.count(people, 'άτομο', 'άτομα')}`,
    inPeriod: 'μιας περιόδου',
  },
});
