import type { ExportFormat } from '../../core/model/export.ts';
import { el, en } from '../../core/words/format.ts';
import { defineWords } from '../words/words.ts';

export const formatWords = defineWords<Record<ExportFormat, [name: string, use: string]>>({
  en: {
    gexf: ['GEXF', 'For Gephi, with positions, colours and measures'],
    'gexf-1.2': ['GEXF 1.2', 'For older Gephi and NetworkX'],
    graphml: ['GraphML', 'For Cytoscape, yEd and igraph'],
    csv: ['CSV', 'Two tables in a zip, for Gephi, R or Python'],
    xlsx: ['Spreadsheet', 'For Excel and LibreOffice'],
    report: ['Report', 'A web page of people and their evidence'],
    methods: ['Methods note', 'Seeds, dates, limits and refusals, for a paper'],
  },
  el: {
    gexf: ['GEXF', 'Για το Gephi, με θέσεις, χρώματα και μέτρα'],
    'gexf-1.2': ['GEXF 1.2', 'Για παλαιότερα Gephi και NetworkX'],
    graphml: ['GraphML', 'Για Cytoscape, yEd και igraph'],
    csv: ['CSV', 'Δύο πίνακες σε zip, για Gephi, R ή Python'],
    xlsx: ['Υπολογιστικό φύλλο', 'Για Excel και LibreOffice'],
    report: ['Αναφορά', 'Ιστοσελίδα με τα άτομα και τα τεκμήριά τους'],
    methods: ['Σημείωμα μεθόδου', 'Αφετηρίες, ημερομηνίες, όρια και αρνήσεις'],
  },
});

export const exportWords = defineWords({
  en: {
    export: 'Export',
    save: 'Save',
    format: 'Kind of file',
    extent: 'Who is in it',
    everything: 'Everything',
    filtered: 'The filtered view',
    selection: 'The selection',
    noFilter: 'No filter is set',
    noSelection: 'Nobody is selected',
    size: (people: number, ties: number) => `${en.count(people, 'person', 'people')}, ${en.count(ties, 'tie', 'ties')}`,
    contents: 'What it says of them',
    emails: 'Include email addresses',
    namedTogether: 'Include “named together” ties',
    pseudonymise: 'Use pseudonyms',
    pseudonymiseHint: 'No names, addresses or details. A person keeps one pseudonym throughout this project.',
    reportNames: 'A report always gives real names.',
    keepTags: 'Keep my tags',
    shapeWarning: 'The shape of a graph can still identify people to somebody who knows the community.',
    tooManyForReport: (limit: number) =>
      `A report holds up to ${en.number(limit)} people. Select or filter some first.`,
    nobody: 'There is nobody to export yet.',
    figureHint: 'To save a picture, use Figure on the Network screen.',
  },
  el: {
    export: 'Εξαγωγή',
    save: 'Αποθήκευση',
    format: 'Είδος αρχείου',
    extent: 'Έκταση',
    everything: 'Όλο το δίκτυο',
    filtered: 'Ό,τι κρατούν τα φίλτρα',
    selection: 'Τα επιλεγμένα άτομα',
    noFilter: 'Κανένα φίλτρο',
    noSelection: 'Καμία επιλογή',
    size: (people, ties) => `${el.count(people, 'άτομο', 'άτομα')}, ${el.count(ties, 'δεσμός', 'δεσμοί')}`,
    contents: 'Περιεχόμενο',
    emails: 'Με τις διευθύνσεις email',
    namedTogether: 'Με τους δεσμούς «αναφέρονται μαζί»',
    pseudonymise: 'Με ψευδώνυμα',
    pseudonymiseHint: 'Χωρίς ονόματα, διευθύνσεις ή στοιχεία. Κάθε άτομο κρατά το ίδιο ψευδώνυμο σε όλο το έργο.',
    reportNames: 'Η αναφορά δίνει πάντα τα πραγματικά ονόματα.',
    keepTags: 'Με τις ετικέτες μου',
    shapeWarning: 'Το σχήμα ενός δικτύου μπορεί και πάλι να αποκαλύψει άτομα σε όποιον γνωρίζει την κοινότητα.',
    tooManyForReport: (limit) => `Μια αναφορά χωρά έως ${el.number(limit)} άτομα. Επιλέξτε ή φιλτράρετε πρώτα μερικά.`,
    nobody: 'Δεν υπάρχει ακόμη κανείς για εξαγωγή.',
    figureHint: 'Για το σχέδιο του δικτύου, πατήστε «Εικόνα» στην οθόνη Δίκτυο.',
  },
});
