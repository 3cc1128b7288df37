import type { PresetName, ScheduleName, ScopeName, StrategyName } from '../../../core/model/harvest/settings.ts';
import { defineWords } from '../../words/words.ts';

export type Choices<Name extends string> = Record<Name, [label: string, about: string]>;

interface ChoiceWords {
  presets: Record<PresetName, string>;
  scopes: Choices<ScopeName>;
  strategies: Choices<StrategyName>;
  schedules: Choices<ScheduleName>;
}

export const choiceWords = defineWords<ChoiceWords>({
  en: {
    presets: { quick: 'A quick look', standard: 'Standard', thorough: 'Thorough' },
    scopes: {
      people: ['Follow people', 'Your sites, and the profiles of the people found there, wherever those are.'],
      sites: ['Stay on my sites', 'Nothing outside the sites that you gave.'],
      all: ['Follow every link', 'The web has no end, so keep a limit on pages.'],
    },
    strategies: {
      people: ['People first', 'Likely profiles, contact lists and discussions come first. Best for most studies.'],
      topic: ['On a topic', 'Pages that seem to be about the words that you give come first.'],
      'breadth-first': ['Nearest first', 'Everything one link away, then two, and so on.'],
      'most-linked': ['Most linked first', 'The page with the most links to it so far.'],
      pagerank: ['Most important first', 'Pages that well-linked pages link to (PageRank).'],
      'address-shape': ['Simple addresses first', 'Short addresses, near the top of a site, come first.'],
      lottery: ['Lottery by links', 'Drawn by chance, with one ticket for each link to the page.'],
      random: ['At random', 'Every waiting page has the same chance.'],
      walk: ['A fair sample of people', 'A random walk from person to person that does not favour the popular.'],
    },
    schedules: {
      uniform: ['All pages alike', 'The pages that were checked longest ago come first.'],
      proportional: ['Often changed first', 'The more often a page has changed, the sooner it is checked.'],
      freshness: [
        'Keep the most up to date',
        'Spends visits where they help most, and gives up on pages that change too fast to keep up with.',
      ],
    },
  },
  el: {
    presets: { quick: 'Γρήγορη ματιά', standard: 'Κανονική', thorough: 'Σε βάθος' },
    scopes: {
      people: [
        'Όπου οδηγούν τα άτομα',
        'Οι ιστότοποί σας και τα προφίλ των ατόμων που βρίσκονται εκεί, όπου κι αν είναι.',
      ],
      sites: ['Μόνο οι ιστότοποί μου', 'Τίποτα έξω από τους ιστοτόπους που δώσατε.'],
      all: ['Κάθε σύνδεσμος', 'Ο ιστός δεν έχει τέλος, γι’ αυτό κρατήστε ένα όριο σελίδων.'],
    },
    strategies: {
      people: [
        'Πρώτα τα άτομα',
        'Προηγούνται τα πιθανά προφίλ, οι λίστες επαφών και οι συζητήσεις. Ταιριάζει στις περισσότερες έρευνες.',
      ],
      topic: ['Με βάση ένα θέμα', 'Προηγούνται οι σελίδες που μοιάζουν σχετικές με τις λέξεις που δίνετε.'],
      'breadth-first': ['Πρώτα οι κοντινές', 'Ό,τι απέχει έναν σύνδεσμο, μετά δύο, και ούτω καθεξής.'],
      'most-linked': ['Πρώτα οι δημοφιλείς', 'Η σελίδα με τους περισσότερους συνδέσμους προς αυτήν ως τώρα.'],
      pagerank: ['Πρώτα οι σημαντικές', 'Σελίδες στις οποίες παραπέμπουν δημοφιλείς σελίδες (PageRank).'],
      'address-shape': ['Πρώτα οι απλές διευθύνσεις', 'Προηγούνται οι σύντομες διευθύνσεις, κοντά στην αρχική σελίδα.'],
      lottery: ['Κλήρωση με συνδέσμους', 'Τυχαία επιλογή, με έναν λαχνό για κάθε σύνδεσμο προς τη σελίδα.'],
      random: ['Στην τύχη', 'Κάθε σελίδα σε αναμονή έχει την ίδια πιθανότητα.'],
      walk: ['Αμερόληπτο δείγμα ατόμων', 'Τυχαίος περίπατος από άτομο σε άτομο, που δεν ευνοεί τους δημοφιλείς.'],
    },
    schedules: {
      uniform: ['Όλες οι σελίδες εξίσου', 'Προηγούνται όσες έχουν τον περισσότερο καιρό να ελεγχθούν.'],
      proportional: ['Πρώτα όσες αλλάζουν συχνά', 'Όσο συχνότερα έχει αλλάξει μια σελίδα, τόσο νωρίτερα ελέγχεται.'],
      freshness: [
        'Όσο γίνεται περισσότερες ενήμερες',
        'Κάνει τις επισκέψεις που ωφελούν περισσότερο και αφήνει τις σελίδες που αλλάζουν υπερβολικά γρήγορα.',
      ],
    },
  },
});
