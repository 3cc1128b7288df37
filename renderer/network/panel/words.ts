import { el, en } from '../../../core/words/format.ts';
import { defineWords } from '../../words/words.ts';

export const panelWords = defineWords({
  en: {
    panel: 'Analysis',
    tabs: { groups: 'Groups', measures: 'Measures', paths: 'Paths' },
    whichGroups: 'Which groups are there?',
    groupsMeaning:
      'People whose ties to each other weigh more than chance would give (Louvain). Of the filters, only the kinds of tie and the sites change them.',
    noGroups: 'Groups appear once there are people to draw.',
    around: 'Around',
    people: (count: number) => en.count(count, 'person', 'people'),
    moreGroups: (count: number) => `Show ${en.number(count)} more`,
    question: 'Question',
    sampled: (sample: number) => `Estimated from the paths of ${en.number(sample)} people picked at random.`,
    measuredOn: (people: number, isWeighted: boolean) =>
      `Measured on ${en.count(people, 'person', 'people')}, ${isWeighted ? 'with' : 'without'} weights.`,
    kindsCounted: (kinds: string[]) => `Ties that count: ${kinds.join(', ')}.`,
    onlyReturned: 'Show only returned ties',
    nobodyStandsOut: 'Nobody here scores above zero.',
    connected: 'Is it all one piece?',
    components: (count: number, largest: number) =>
      count === 1
        ? 'Yes: one component, in which everybody can reach everybody.'
        : `No: ${en.number(count)} components, the largest with ${en.count(largest, 'person', 'people')}.`,
    returned: 'How many ties are returned?',
    reciprocity: (share: string) => `${share} have a tie back (reciprocity).`,
    knit: 'How close-knit is it?',
    density: (share: string) => `${share} of the possible ties exist (density).`,
    spread: 'How many contacts do people have?',
    plotAxes: 'Above: people. Below: their contacts.',
    bin: (people: number, range: string) => `${en.count(people, 'person', 'people')} with ${range} contacts`,
    howConnected: 'How are two people connected?',
    pathsMeaning:
      'Paths follow ties in either direction, among those that the filters keep. Click a tie for its evidence.',
    from: 'First person',
    to: 'Second person',
    selectThese: 'Select these people',
    showPaths: 'Show the paths',
    paths: (count: number, steps: number) =>
      `${en.count(count, 'shortest path', 'shortest paths')} of ${en.count(steps, 'step', 'steps')}`,
    firstListed: (count: number) => `The first ${count} are shown.`,
    path: (number: number) => `Path ${number}`,
    evidenceFor: (from: string, kind: string, to: string) => `Evidence: ${from}, ${kind}, ${to}`,
    neighbourhood: 'Neighbourhood',
    onlyThese: 'Draw only these',
    pathsBetween: 'Paths between them',
    pathsFrom: 'Paths to…',
  },
  el: {
    panel: 'Ανάλυση',
    tabs: { groups: 'Ομάδες', measures: 'Μέτρα', paths: 'Διαδρομές' },
    whichGroups: 'Ποιες ομάδες υπάρχουν;',
    groupsMeaning:
      'Άτομα που οι μεταξύ τους δεσμοί ζυγίζουν περισσότερο απ’ όσο θα έδινε η τύχη (Louvain). Από τα φίλτρα, τις αλλάζουν μόνο το είδος δεσμού και ο ιστότοπος.',
    noGroups: 'Οι ομάδες εμφανίζονται μόλις υπάρξουν άτομα στο σχέδιο.',
    around: 'Στο κέντρο:',
    people: (count) => el.count(count, 'άτομο', 'άτομα'),
    moreGroups: (count) => `Εμφάνιση ${el.number(count)} ακόμη`,
    question: 'Ερώτηση',
    sampled: (sample) => `Εκτίμηση από τις διαδρομές ${el.number(sample)} τυχαίων ατόμων.`,
    measuredOn: (people, isWeighted) =>
      `Μετρήθηκε σε ${el.count(people, 'άτομο', 'άτομα')}, ${isWeighted ? 'με' : 'χωρίς'} βάρη.`,
    kindsCounted: (kinds) => `Δεσμοί που μετρούν: ${kinds.join(', ')}.`,
    onlyReturned: 'Μόνο οι αμοιβαίοι δεσμοί',
    nobodyStandsOut: 'Κανείς εδώ δεν έχει τιμή πάνω από μηδέν.',
    connected: 'Είναι όλο ένα κομμάτι;',
    components: (count, largest) =>
      count === 1
        ? 'Ναι: μία συνιστώσα, όπου όλοι φτάνουν σε όλους.'
        : `Όχι: ${el.number(count)} συνιστώσες, η μεγαλύτερη με ${el.count(largest, 'άτομο', 'άτομα')}.`,
    returned: 'Πόσοι δεσμοί είναι αμοιβαίοι;',
    reciprocity: (share) => `Το ${share} έχει και αντίστροφο δεσμό (αμοιβαιότητα).`,
    knit: 'Πόσο δεμένο είναι;',
    density: (share) => `Υπάρχει το ${share} των δυνατών δεσμών (πυκνότητα).`,
    spread: 'Πόσες επαφές έχει ο καθένας;',
    plotAxes: 'Επάνω: άτομα. Κάτω: οι επαφές τους.',
    bin: (people, range) => `${el.count(people, 'άτομο', 'άτομα')} με ${range} επαφές`,
    howConnected: 'Πώς συνδέονται δύο άτομα;',
    pathsMeaning:
      'Οι διαδρομές ακολουθούν, προς κάθε κατεύθυνση, τους δεσμούς που κρατούν τα φίλτρα. Πατήστε έναν για τα τεκμήριά του.',
    from: 'Πρώτο άτομο',
    to: 'Δεύτερο άτομο',
    selectThese: 'Επιλογή αυτών των ατόμων',
    showPaths: 'Εμφάνιση διαδρομών',
    paths: (count, steps) =>
      `${el.count(count, 'συντομότερη διαδρομή', 'συντομότερες διαδρομές')} με ${el.count(steps, 'βήμα', 'βήματα')}`,
    firstListed: (count) => `Εμφανίζονται οι πρώτες ${count}.`,
    path: (number) => `Διαδρομή ${number}`,
    evidenceFor: (from, kind, to) => `Τεκμήρια: ${from}, ${kind}, ${to}`,
    neighbourhood: 'Γειτονιά',
    onlyThese: 'Σχεδίαση μόνο αυτών',
    pathsBetween: 'Διαδρομές μεταξύ τους',
    pathsFrom: 'Διαδρομές προς…',
  },
});
