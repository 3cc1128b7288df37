import type { MeasureName } from '../../../core/model/scene.ts';
import { el, en } from '../../../core/words/format.ts';
import { defineWords } from '../../words/words.ts';

export const measureWords = defineWords<Record<MeasureName, { question: string; name: string; meaning: string }>>({
  en: {
    degree: {
      question: 'Who has most contacts?',
      name: 'Contacts',
      meaning: 'Degree: the people tied to them, either way.',
    },
    betweenness: {
      question: 'Who bridges groups?',
      name: 'Betweenness',
      meaning: 'Betweenness: the share of shortest paths between others that pass through them.',
    },
    pagerank: {
      question: 'Whom do people who matter turn to?',
      name: 'PageRank',
      meaning: 'PageRank: the share of time that a reader who follows ties at random spends on them.',
    },
    indegree: {
      question: 'Whom do most people turn to?',
      name: 'Contacts in',
      meaning: 'In-degree: the people who list them or address them in posts.',
    },
    outdegree: {
      question: 'Who turns to most people?',
      name: 'Contacts out',
      meaning: 'Out-degree: the people whom they list or address in posts.',
    },
    authority: {
      question: 'Whom do the best guides point to?',
      name: 'Authority',
      meaning: 'Authority (HITS): their share of the ties that come from good hubs.',
    },
    hub: {
      question: 'Who is the best guide to others?',
      name: 'Hub score',
      meaning: 'Hub score (HITS): their share of the ties that lead to good authorities.',
    },
  },
  el: {
    degree: {
      question: 'Ποιος έχει τις περισσότερες επαφές;',
      name: 'Επαφές',
      meaning: 'Βαθμός: τα άτομα με τα οποία έχει δεσμό, προς όποια κατεύθυνση.',
    },
    betweenness: {
      question: 'Ποιος γεφυρώνει ομάδες;',
      name: 'Ενδιαμεσότητα',
      meaning: 'Ενδιαμεσότητα: το ποσοστό των συντομότερων διαδρομών μεταξύ άλλων που περνούν από το άτομο.',
    },
    pagerank: {
      question: 'Σε ποιον στρέφονται όσοι μετράνε;',
      name: 'PageRank',
      meaning: 'PageRank: το ποσοστό του χρόνου που περνά στο άτομο όποιος ακολουθεί δεσμούς στην τύχη.',
    },
    indegree: {
      question: 'Σε ποιον στρέφονται οι περισσότεροι;',
      name: 'Εισερχόμενες επαφές',
      meaning: 'Έσω βαθμός: τα άτομα που το έχουν σε λίστα τους ή του απευθύνονται σε αναρτήσεις.',
    },
    outdegree: {
      question: 'Ποιος στρέφεται στους περισσότερους;',
      name: 'Εξερχόμενες επαφές',
      meaning: 'Έξω βαθμός: τα άτομα που έχει σε λίστα του ή στα οποία απευθύνεται σε αναρτήσεις.',
    },
    authority: {
      question: 'Ποιον δείχνουν οι καλύτεροι οδηγοί;',
      name: 'Αυθεντία',
      meaning: 'Αυθεντία (HITS): το μερίδιό του στους δεσμούς που ξεκινούν από καλούς οδηγούς.',
    },
    hub: {
      question: 'Ποιος οδηγεί καλύτερα σε άλλους;',
      name: 'Βαθμός οδηγού',
      meaning: 'Βαθμός οδηγού (HITS): το μερίδιό του στους δεσμούς που οδηγούν σε αυθεντίες.',
    },
  },
});

export const panelWords = defineWords({
  en: {
    panel: 'Analysis',
    tabs: { groups: 'Groups', measures: 'Measures', paths: 'Paths' },
    whichGroups: 'Which groups are there?',
    groupsMeaning: 'People with more ties among themselves than chance would give (Louvain).',
    noGroups: 'Groups appear once there are people to draw.',
    around: 'Around',
    people: (count: number) => en.count(count, 'person', 'people'),
    moreGroups: (count: number) => `Show ${en.number(count)} more`,
    question: 'Question',
    sampled: (sample: number) => `Estimated from the paths of ${en.number(sample)} people picked at random.`,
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
    groupsMeaning: 'Άτομα με περισσότερους δεσμούς μεταξύ τους απ’ όσους θα έδινε η τύχη (Louvain).',
    noGroups: 'Οι ομάδες εμφανίζονται μόλις υπάρξουν άτομα στο σχέδιο.',
    around: 'Στο κέντρο:',
    people: (count) => el.count(count, 'άτομο', 'άτομα'),
    moreGroups: (count) => `Εμφάνιση ${el.number(count)} ακόμη`,
    question: 'Ερώτηση',
    sampled: (sample) => `Εκτίμηση από τις διαδρομές ${el.number(sample)} τυχαίων ατόμων.`,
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
