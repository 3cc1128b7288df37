import type { Counts } from '../../core/model/graph/scene.ts';
import { el, en } from '../../core/words/format.ts';
import { defineWords } from '../words/words.ts';

export const networkWords = defineWords({
  en: {
    drawing: 'Drawing of the network',
    keys: 'Arrows move from person to person. Enter opens one, Space adds one to the selection, + and − zoom, 0 fits.',
    zoomIn: 'Zoom in',
    zoomOut: 'Zoom out',
    fit: 'Fit to the window',
    selectBox: 'Select with a box (or Shift and drag)',
    look: 'Appearance',
    colourBy: 'Colour by',
    sizeBy: 'Size by',
    sameSize: 'All the same',
    colourings: { group: 'Group', site: 'Site', method: 'Method', tag: 'Tag' },
    layOutAfresh: 'Lay the map out afresh',
    namedTogetherHint: 'Their names share pages. It is a lead, not a friendship, and no measure counts it.',
    seekingWeakTies: 'Searching the pages…',
    weakTies: (count: number) =>
      count === 0
        ? 'No two people without a tie are named together often enough.'
        : `${en.count(count, 'pair', 'pairs')} in the project. Click a dotted line for its pages.`,
    legend: 'Legend',
    colourIs: (what: string) => `Colour: ${what}`,
    sizeUpTo: (measure: string, highest: string) => `Size: ${measure}, up to ${highest}`,
    thicknessUpTo: (heaviest: number) => `Thickness: weight of a pair’s ties, up to ${en.number(heaviest)}`,
    sizeOfGroup: 'Size: people in the group',
    estimated: (measure: string) => `${measure} (estimated)`,
    otherOrNone: 'Other or none',
    looks: {
      declared: 'Declared by a page',
      'by-hand': 'Added by hand',
      mined: 'Read from a page’s layout',
      talk: 'From posts',
      gone: 'Gone',
      'named-together': 'Named together',
    },
    bridges: 'Each group’s strongest links',
    groupName: (group: number): string => (group === 0 ? 'No contacts' : `Group ${group}`),
    groupOf: (group: number, people: number) =>
      `${group === 0 ? 'No contacts' : `Group ${group}`} (${en.number(people)})`,
    overview: (people: number, groups: number) =>
      `${en.number(people)} people are too many to draw one by one, so they stand here as ${en.count(groups, 'group', 'groups')}. Open one to see its people and ties.`,
    groupsLeftOut: (people: number) =>
      `The smallest groups, with ${en.count(people, 'person', 'people')}, are not drawn.`,
    leftOut: ({ people, ties }: Counts) =>
      `Not drawn: ${people > 0 ? `${en.count(people, 'person', 'people')}, the furthest and least connected, and ` : ''}${en.count(ties, 'tie', 'ties')}. A filter narrows the view.`,
    focus: 'The part that is drawn',
    wholeNetwork: 'Whole network',
    shortestPaths: 'Shortest paths',
    chosenPeople: (count: number) => `${en.number(count)} chosen people`,
    steps: (steps: number) => (steps === 0 ? 'alone' : `within ${en.count(steps, 'step', 'steps')}`),
    fewerSteps: 'One step less',
    moreSteps: 'One step further',
    working: 'Measuring and laying out…',
    updating: 'The groups as last drawn. Reading the people…',
    stopped: 'Stopped. The drawing is not up to date.',
    stop: 'Stop',
    resume: 'Continue',
    toHarvest: 'Go to Harvest',
    empty: {
      nobody: { title: 'Nobody yet', text: 'People and their ties appear here as a harvest finds them.' },
      filtered: { title: 'The filters leave nobody to draw', text: 'Loosen one, or clear them all.' },
      gone: { title: 'Nobody is left here', text: 'They have been removed, or are now in another group.' },
      noPath: {
        title: 'No path joins them',
        text: 'Not among the ties that were harvested and that the filters keep. They may still know each other.',
      },
    },
  },
  el: {
    drawing: 'Σχέδιο του δικτύου',
    keys: 'Τα βέλη πάνε από άτομο σε άτομο. Enter: άνοιγμα, διάστημα: προσθήκη στην επιλογή, + και −: εστίαση, 0: όλο το σχέδιο.',
    zoomIn: 'Μεγέθυνση',
    zoomOut: 'Σμίκρυνση',
    fit: 'Προσαρμογή στο παράθυρο',
    selectBox: 'Επιλογή με πλαίσιο (ή Shift και σύρσιμο)',
    look: 'Όψη',
    colourBy: 'Χρώμα κατά',
    sizeBy: 'Μέγεθος κατά',
    sameSize: 'Όλα ίδια',
    colourings: { group: 'Ομάδα', site: 'Ιστότοπος', method: 'Μέθοδος', tag: 'Ετικέτα' },
    layOutAfresh: 'Νέα διάταξη του χάρτη',
    namedTogetherHint:
      'Τα ονόματά τους βρίσκονται στις ίδιες σελίδες. Είναι ένδειξη, όχι φιλία, και δεν μετρά σε κανένα μέτρο.',
    seekingWeakTies: 'Αναζήτηση στις σελίδες…',
    weakTies: (count) =>
      count === 0
        ? 'Δεν υπάρχουν άτομα χωρίς δεσμό που να αναφέρονται μαζί αρκετά συχνά.'
        : `${el.count(count, 'ζεύγος', 'ζεύγη')} στο έργο. Πατήστε μια διάστικτη γραμμή για τις σελίδες της.`,
    legend: 'Υπόμνημα',
    colourIs: (what) => `Χρώμα: ${what}`,
    sizeUpTo: (measure, highest) => `Μέγεθος: ${measure}, έως ${highest}`,
    thicknessUpTo: (heaviest) => `Πάχος: βάρος των δεσμών ενός ζεύγους, έως ${el.number(heaviest)}`,
    sizeOfGroup: 'Μέγεθος: άτομα της ομάδας',
    estimated: (measure) => `${measure} (εκτίμηση)`,
    otherOrNone: 'Λοιπά',
    looks: {
      declared: 'Δηλωμένος σε σελίδα',
      'by-hand': 'Προσθήκη με το χέρι',
      mined: 'Από τη διάταξη σελίδας',
      talk: 'Από αναρτήσεις',
      gone: 'Χάθηκε',
      'named-together': 'Αναφέρονται μαζί',
    },
    bridges: 'Οι ισχυρότερες συνδέσεις κάθε ομάδας',
    groupName: (group) => (group === 0 ? 'Χωρίς επαφές' : `Ομάδα ${group}`),
    groupOf: (group, people) => `${group === 0 ? 'Χωρίς επαφές' : `Ομάδα ${group}`} (${el.number(people)})`,
    overview: (people, groups) =>
      `${el.number(people)} άτομα είναι πολλά για να σχεδιαστούν ένα ένα, γι’ αυτό φαίνονται ως ${el.count(groups, 'ομάδα', 'ομάδες')}. Ανοίξτε μία για να δείτε τα άτομα και τους δεσμούς της.`,
    groupsLeftOut: (people) => `Οι μικρότερες ομάδες, με ${el.count(people, 'άτομο', 'άτομα')}, δεν σχεδιάζονται.`,
    leftOut: ({ people, ties }) =>
      `Δεν σχεδιάζονται: ${people > 0 ? `${el.count(people, 'άτομο', 'άτομα')}, τα πιο μακρινά και λιγότερο συνδεδεμένα, και ` : ''}${el.count(ties, 'δεσμός', 'δεσμοί')}. Ένα φίλτρο περιορίζει την προβολή.`,
    focus: 'Το τμήμα που σχεδιάζεται',
    wholeNetwork: 'Όλο το δίκτυο',
    shortestPaths: 'Συντομότερες διαδρομές',
    chosenPeople: (count) => `${el.number(count)} επιλεγμένα άτομα`,
    steps: (steps) => (steps === 0 ? 'χωρίς επαφές' : `έως ${el.count(steps, 'βήμα', 'βήματα')}`),
    fewerSteps: 'Ένα βήμα λιγότερο',
    moreSteps: 'Ένα βήμα πιο πέρα',
    working: 'Μέτρηση και διάταξη…',
    updating: 'Οι ομάδες όπως σχεδιάστηκαν τελευταία. Ανάγνωση των ατόμων…',
    stopped: 'Διακόπηκε. Το σχέδιο δεν είναι ενημερωμένο.',
    stop: 'Διακοπή',
    resume: 'Συνέχεια',
    toHarvest: 'Μετάβαση στη Συλλογή',
    empty: {
      nobody: {
        title: 'Κανείς ακόμη',
        text: 'Τα άτομα και οι δεσμοί τους εμφανίζονται εδώ καθώς τα βρίσκει η συλλογή.',
      },
      filtered: { title: 'Τα φίλτρα δεν αφήνουν κανέναν', text: 'Χαλαρώστε κάποιο ή καθαρίστε τα όλα.' },
      gone: { title: 'Δεν έμεινε κανείς εδώ', text: 'Αφαιρέθηκαν ή ανήκουν πια σε άλλη ομάδα.' },
      noPath: {
        title: 'Καμία διαδρομή δεν τους συνδέει',
        text: 'Τουλάχιστον όχι με τους δεσμούς που συλλέχθηκαν και που κρατούν τα φίλτρα. Μπορεί ωστόσο να γνωρίζονται.',
      },
    },
  },
});
