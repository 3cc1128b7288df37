import type { Filter } from '../../model/graph/graph.ts';
import { NEWCOMER_DAYS } from '../../model/graph/scene.ts';
import type { ScopeName } from '../../model/harvest/settings.ts';
import type { TalkKind } from '../../model/pages/discussion.ts';
import { VERSION } from '../../model/version.ts';
import { el, en, type Format } from '../../words/format.ts';
import { defineWords } from '../../words/table.ts';

type ByKind = { kind: string; count: number }[];

function breakdown(byKind: ByKind, format: Format): string {
  return byKind.length > 0
    ? ` (${byKind.map(({ kind, count }) => `${kind}: ${format.number(count)}`).join(', ')})`
    : '';
}

/** The filters that groups follow. Empty where neither is set. */
function chosenIn({ kinds, sites }: Filter, [ofKinds, ofSites]: [string, string], ending: string): string {
  const chosen = (kinds?.length ? ofKinds : '') + (sites?.length ? ofSites : '');
  return chosen && chosen + ending;
}

export const paragraphWords = defineWords({
  en: {
    tool: `The data were collected and analysed with Parea ${VERSION}.`,
    fetched: (pages: number, seeds: number, scope: string) =>
      `Starting from ${en.count(seeds, 'address', 'addresses')}, it fetched ${en.count(pages, 'page', 'pages')}, following ${scope}.`,
    scopes: {
      people: 'links on the same site, and to the profiles of people found there',
      sites: 'only links on the same site',
      all: 'links to any site',
    } satisfies Record<ScopeName, string>,
    captured: (pages: number) => `A web archive supplied ${en.count(pages, 'page', 'pages')}.`,
    imported: (pages: number) => `Saved files supplied ${en.count(pages, 'page', 'pages')}.`,
    dated: (first: string, last: string) =>
      `The pages were captured ${first === last ? `on ${first}` : `between ${first} and ${last}`} (UTC).`,
    manners: (seconds: number) =>
      `The crawler named itself in every request, obeyed robots.txt, ${seconds > 0 ? `paused ${en.number(seconds)} s between requests to a host, ` : ''}and never logged in.`,
    refused: (pages: number) =>
      `Sites forbade or refused ${en.count(pages, 'address', 'addresses')}, which went unread.`,
    unfinished: (pages: number) =>
      `The crawl is incomplete: it stopped with ${en.count(pages, 'address', 'addresses')} still waiting.`,
    optedOut: (accounts: number) =>
      `It left out ${en.count(accounts, 'account', 'accounts')} marked as not discoverable.`,
    people:
      'People and their ties were extracted automatically, from the pages’ structured data and from their layout, by tree alignment (DEPTA; Zhai and Liu, 2005). What is read from layout is inferred, and can be wrong. Accounts were taken for one person where their addresses or identifiers showed it, and a name without a link for one person on its site.',
    listed: (declared: number, mined: number) =>
      `Of the ties that pages list, such as friendships, ${en.number(declared)} came from structured data and ${en.number(mined)} from layout; each weighs 1.`,
    coverage: (complete: number, all: number) =>
      `Of ${en.count(all, 'list', 'lists')} of contacts, ${en.number(complete)} could be read in full.`,
    talk: (addressees: string[]) =>
      `A post ties its author to ${en.list(addressees)}. Such a tie weighs the number of posts behind it. A post shown at several addresses counts once, and posting in the same discussion is no tie.`,
    addressees: {
      reply: 'the author of the post that it replies to',
      quote: 'whoever it quotes',
      mention: 'whoever it mentions',
      answer: 'whoever opened the discussion',
    } satisfies Record<TalkKind, string>,
    byHand: (ties: number) => `The analyst added ${en.count(ties, 'tie', 'ties')} by hand.`,
    lessons: (count: number) =>
      `The reading of pages was guided by ${en.count(count, 'rule', 'rules')} that the analyst taught by example.`,
    corrections: (count: number) => `The analyst made ${en.count(count, 'manual correction', 'manual corrections')}.`,
    erasures: 'Some people were erased from the data, and are in none of these counts.',
    filtered: (kept: string[]) => `The analysis kept the following: ${kept.join('; ')}.`,
    undated: (ties: number) => `The period leaves out ${en.count(ties, 'tie', 'ties')} with no date.`,
    size: (people: number, ties: number, byKind: ByKind) =>
      `The network analysed has ${en.count(people, 'person', 'people')} and ${en.count(ties, 'directed tie', 'directed ties')}${breakdown(byKind, en)}.`,
    posts: (posts: number) => `It covers ${en.count(posts, 'post', 'posts')} by these people.`,
    part: (people: number, ties: number) =>
      `The part presented, with ${en.count(people, 'person', 'people')} and ${en.count(ties, 'tie', 'ties')}, keeps the measures of that whole network.`,
    pseudonyms: 'Names were replaced by pseudonyms.',
    measures:
      'For the measures, the weights of all ties from one person to another were added up. Degree, in-degree and out-degree count distinct people, and reciprocity and density count ordered pairs, without weights. Betweenness (Brandes, 2001) ignores direction, adds the weights of both directions, takes the inverse of that sum as distance, and is normalised by the number of pairs of other people.',
    sampled: (sources: number) =>
      `It was estimated from ${en.number(sources)} randomly drawn sources (Brandes and Pich, 2007).`,
    ranks:
      'PageRank (Brin and Page, 1998; damping 0.85) and hub and authority scores (Kleinberg, 1999) use direction and weights, and each adds up to 1.',
    talkMeasures: `Answers given and received are the weighted out-degree and in-degree over ties from posts. A discussion counts for whoever opened it, at the date of its earliest post. Somebody is a newcomer for ${NEWCOMER_DAYS} days from their first post in the data; newcomers answered counts the newcomers whom a person addressed when no longer one themselves.`,
    groups: (filter: Filter) =>
      `Groups were found by the Louvain method (Blondel et al., 2008) at resolution 1 with a fixed seed, on the undirected, weighted network of all ties${chosenIn(filter, [' of the chosen kinds', ' among people of the chosen sites'], ', before any other filter') || ', before any filter'}. People were then moved to a neighbouring group where that raised modularity, and disconnected groups were split.`,
    modularity: (groups: number, modularity: number) =>
      `The network analysed falls into ${en.count(groups, 'such group', 'such groups')}, with a modularity of ${en.number(modularity, 3)}.`,
    layout:
      'The map is a force-directed layout that draws each group apart, so distances between groups carry little meaning.',
  },
  el: {
    tool: `Τα δεδομένα συλλέχθηκαν και αναλύθηκαν με το Parea ${VERSION}.`,
    fetched: (pages, seeds, scope) =>
      `Με αφετηρία ${el.count(seeds, 'διεύθυνση', 'διευθύνσεις')}, το πρόγραμμα έλαβε ${el.count(pages, 'σελίδα', 'σελίδες')}, ακολουθώντας ${scope}.`,
    scopes: {
      people: 'συνδέσμους μέσα στους ίδιους ιστοτόπους και προς τα προφίλ των ατόμων που βρέθηκαν εκεί',
      sites: 'μόνο συνδέσμους μέσα στους ίδιους ιστοτόπους',
      all: 'συνδέσμους προς οποιονδήποτε ιστότοπο',
    },
    captured: (pages) =>
      `Από αρχείο ιστού ${el.plural(pages, 'προήλθε', 'προήλθαν')} ${el.count(pages, 'σελίδα', 'σελίδες')}.`,
    imported: (pages) =>
      `Από αποθηκευμένα αρχεία ${el.plural(pages, 'προήλθε', 'προήλθαν')} ${el.count(pages, 'σελίδα', 'σελίδες')}.`,
    dated: (first, last) =>
      `Οι σελίδες καταγράφηκαν ${first === last ? `στις ${first}` : `από ${first} έως ${last}`} (UTC).`,
    manners: (seconds) =>
      `Το πρόγραμμα δήλωνε το όνομά του σε κάθε αίτημα, τηρούσε το robots.txt${seconds > 0 ? `, περίμενε ${el.number(seconds)} δευτ. μεταξύ αιτημάτων στον ίδιο διακομιστή` : ''} και δεν συνδέθηκε ποτέ σε λογαριασμό.`,
    refused: (pages) =>
      `Οι ιστότοποι απαγόρευσαν ή αρνήθηκαν την πρόσβαση σε ${el.count(pages, 'διεύθυνση', 'διευθύνσεις')}.`,
    unfinished: (pages) =>
      `Η συλλογή δεν είναι πλήρης: σταμάτησε με ${el.count(pages, 'διεύθυνση', 'διευθύνσεις')} σε αναμονή.`,
    optedOut: (accounts) =>
      `${el.plural(accounts, 'Παραλείφθηκε', 'Παραλείφθηκαν')} ${el.count(accounts, 'λογαριασμός', 'λογαριασμοί')} με κλειστό εντοπισμό.`,
    people:
      'Τα άτομα και οι δεσμοί τους εξήχθησαν αυτόματα, από τα δομημένα δεδομένα των σελίδων και από τη διάταξή τους, με στοίχιση δέντρων (DEPTA· Zhai και Liu, 2005). Ό,τι προκύπτει από τη διάταξη συνάγεται και μπορεί να είναι λανθασμένο. Λογαριασμοί θεωρήθηκαν ένα άτομο όπου το έδειχναν οι διευθύνσεις ή τα αναγνωριστικά τους, και κάθε όνομα χωρίς σύνδεσμο θεωρήθηκε ένα άτομο στον ιστότοπό του.',
    listed: (declared, mined) =>
      `Από τους δεσμούς που απαριθμούν οι σελίδες, όπως οι φιλίες, τα δομημένα δεδομένα έδωσαν ${el.number(declared)} και η διάταξη ${el.number(mined)}· καθένας έχει βάρος 1.`,
    coverage: (complete, all) =>
      `Σε σύνολο ${el.count(all, 'λίστας', 'λιστών')} επαφών, ${el.plural(complete, 'διαβάστηκε', 'διαβάστηκαν')} πλήρως ${el.number(complete)}.`,
    talk: (addressees) =>
      `Κάθε ανάρτηση συνδέει τον συντάκτη της ${el.list(addressees)}. Το βάρος ενός τέτοιου δεσμού είναι το πλήθος των αναρτήσεων που τον στηρίζουν. Μια ανάρτηση που εμφανίζεται σε πολλές διευθύνσεις μετρά μία φορά, και η συμμετοχή στην ίδια συζήτηση δεν αποτελεί δεσμό.`,
    addressees: {
      reply: 'με τον συντάκτη της ανάρτησης στην οποία απαντά',
      quote: 'με όποιον παραθέτει',
      mention: 'με όποιον κατονομάζει',
      answer: 'με όποιον άνοιξε τη συζήτηση',
    },
    byHand: (ties) => `Ο αναλυτής πρόσθεσε ${el.count(ties, 'δεσμό', 'δεσμούς')} με το χέρι.`,
    lessons: (count) =>
      `Η ανάγνωση των σελίδων καθοδηγήθηκε από ${el.count(count, 'κανόνα', 'κανόνες')} που δίδαξε ο αναλυτής με παραδείγματα.`,
    corrections: (count) => `Ο αναλυτής έκανε ${el.count(count, 'διόρθωση', 'διορθώσεις')} με το χέρι.`,
    erasures: 'Ορισμένα άτομα διαγράφηκαν από τα δεδομένα και δεν προσμετρώνται πουθενά.',
    filtered: (kept) => `Στην ανάλυση κρατήθηκαν τα εξής: ${kept.join('· ')}.`,
    undated: (ties) => `Η περίοδος αφήνει έξω ${el.count(ties, 'δεσμό', 'δεσμούς')} χωρίς ημερομηνία.`,
    size: (people, ties, byKind) =>
      `Το δίκτυο που αναλύθηκε έχει ${el.count(people, 'άτομο', 'άτομα')} και ${el.count(ties, 'κατευθυνόμενο δεσμό', 'κατευθυνόμενους δεσμούς')}${breakdown(byKind, el)}.`,
    posts: (posts) => `Καλύπτει ${el.count(posts, 'ανάρτηση', 'αναρτήσεις')} αυτών των ατόμων.`,
    part: (people, ties) =>
      `Το τμήμα που παρουσιάζεται, με ${el.count(people, 'άτομο', 'άτομα')} και ${el.count(ties, 'δεσμό', 'δεσμούς')}, κρατά τα μέτρα ολόκληρου αυτού του δικτύου.`,
    pseudonyms: 'Τα ονόματα αντικαταστάθηκαν με ψευδώνυμα.',
    measures:
      'Για τα μέτρα αθροίστηκαν τα βάρη όλων των δεσμών από ένα άτομο προς ένα άλλο. Ο βαθμός, ο έσω και ο έξω βαθμός μετρούν διαφορετικά άτομα, ενώ η αμοιβαιότητα και η πυκνότητα μετρούν διατεταγμένα ζεύγη, χωρίς βάρη. Η ενδιαμεσότητα (Brandes, 2001) αγνοεί την κατεύθυνση, αθροίζει τα βάρη των δύο κατευθύνσεων, παίρνει ως απόσταση το αντίστροφο του αθροίσματος και κανονικοποιείται με το πλήθος των ζευγών των υπόλοιπων ατόμων.',
    sampled: (sources) => `Εκτιμήθηκε από ${el.number(sources)} τυχαίες αφετηρίες (Brandes και Pich, 2007).`,
    ranks:
      'Το PageRank (Brin και Page, 1998· απόσβεση 0,85) και οι βαθμοί οδηγού και αυθεντίας (Kleinberg, 1999) λαμβάνουν υπόψη κατεύθυνση και βάρη, και το καθένα έχει άθροισμα 1.',
    talkMeasures: `Οι απαντήσεις που έδωσε και πήρε ένα άτομο είναι ο σταθμισμένος έξω και έσω βαθμός στους δεσμούς από αναρτήσεις. Κάθε συζήτηση μετρά για όποιον την άνοιξε, με την ημερομηνία της παλαιότερης ανάρτησής της. Νέο μέλος θεωρείται κανείς για ${NEWCOMER_DAYS} ημέρες από την πρώτη του ανάρτηση στα δεδομένα· για κάθε άτομο μετρήθηκαν τα νέα μέλη στα οποία απευθύνθηκε όταν δεν ήταν πια το ίδιο νέο μέλος.`,
    groups: (filter) =>
      `Οι ομάδες εντοπίστηκαν με τη μέθοδο Louvain (Blondel κ.ά., 2008), με παράμετρο ανάλυσης 1 και σταθερό σπόρο, στο μη κατευθυνόμενο, σταθμισμένο δίκτυο όλων των δεσμών${chosenIn(filter, [' των επιλεγμένων ειδών', ' μεταξύ ατόμων των επιλεγμένων ιστοτόπων'], ', πριν από κάθε άλλο φίλτρο') || ', πριν από κάθε φίλτρο'}. Έπειτα, άτομα μετακινήθηκαν σε γειτονική ομάδα όπου αυτό αύξανε την αρθρωτότητα, και οι μη συνεκτικές ομάδες χωρίστηκαν.`,
    modularity: (groups, modularity) =>
      `Το δίκτυο που αναλύθηκε μοιράζεται σε ${el.count(groups, 'τέτοια ομάδα', 'τέτοιες ομάδες')}, με αρθρωτότητα (modularity) ${el.number(modularity, 3)}.`,
    layout:
      'Ο χάρτης είναι διάταξη δυνάμεων που σχεδιάζει κάθε ομάδα χωριστά, άρα οι αποστάσεις μεταξύ ομάδων λένε λίγα.',
  },
});
