// Each measure is named for the question that it answers.

import { type MeasureName, NEWCOMER_DAYS } from '../model/graph/scene.ts';
import { defineWords } from './table.ts';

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
      meaning:
        'Betweenness: the share of shortest paths between others that pass through them. The heavier a tie, the shorter it is.',
    },
    pagerank: {
      question: 'Whom do people who matter turn to?',
      name: 'PageRank',
      meaning:
        'PageRank: the share of time that a reader who follows ties at random, by their weights, spends on them.',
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
      meaning: 'Authority (HITS): their share of the weight that comes from good hubs.',
    },
    hub: {
      question: 'Who is the best guide to others?',
      name: 'Hub score',
      meaning: 'Hub score (HITS): their share of the weight that leads to good authorities.',
    },
    returned: {
      question: 'Whose ties are returned?',
      name: 'Returned ties',
      meaning: 'The people with whom ties run both ways.',
    },
    discussions_started: {
      question: 'Who starts discussions?',
      name: 'Discussions started',
      meaning: 'The threads that they opened, and their articles and walls with posts.',
    },
    answers_given: {
      question: 'Who answers?',
      name: 'Answers given',
      meaning: 'Weighted out-degree: their posts to others. A post counts once for each tie that it makes.',
    },
    answers_received: {
      question: 'Who is answered?',
      name: 'Answers received',
      meaning: 'Weighted in-degree: others’ posts to them. A post counts once for each tie that it makes.',
    },
    newcomers_answered: {
      question: 'Who answers newcomers?',
      name: 'Newcomers answered',
      meaning: `The people whom they addressed within ${NEWCOMER_DAYS} days of those people’s first post, when no longer new themselves.`,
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
      meaning:
        'Ενδιαμεσότητα: το ποσοστό των συντομότερων διαδρομών μεταξύ άλλων που περνούν από το άτομο. Όσο βαρύτερος ένας δεσμός, τόσο συντομότερος.',
    },
    pagerank: {
      question: 'Σε ποιον στρέφονται όσοι μετράνε;',
      name: 'PageRank',
      meaning:
        'PageRank: το ποσοστό του χρόνου που περνά στο άτομο όποιος ακολουθεί δεσμούς στην τύχη, ανάλογα με το βάρος τους.',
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
      meaning: 'Αυθεντία (HITS): το μερίδιό του στο βάρος των δεσμών που ξεκινούν από καλούς οδηγούς.',
    },
    hub: {
      question: 'Ποιος οδηγεί καλύτερα σε άλλους;',
      name: 'Βαθμός οδηγού',
      meaning: 'Βαθμός οδηγού (HITS): το μερίδιό του στο βάρος των δεσμών που οδηγούν σε αυθεντίες.',
    },
    returned: {
      question: 'Ποιος έχει αμοιβαίους δεσμούς;',
      name: 'Αμοιβαίοι δεσμοί',
      meaning: 'Τα άτομα με τα οποία έχει δεσμό και προς τις δύο κατευθύνσεις.',
    },
    discussions_started: {
      question: 'Ποιος ξεκινά συζητήσεις;',
      name: 'Συζητήσεις που ξεκίνησε',
      meaning: 'Τα θέματα που άνοιξε, καθώς και τα άρθρα και οι τοίχοι του που έχουν αναρτήσεις.',
    },
    answers_given: {
      question: 'Ποιος απαντά;',
      name: 'Απαντήσεις που έδωσε',
      meaning:
        'Σταθμισμένος έξω βαθμός: οι αναρτήσεις του προς άλλους. Καθεμία μετρά μία φορά για κάθε δεσμό που δημιουργεί.',
    },
    answers_received: {
      question: 'Ποιος παίρνει απαντήσεις;',
      name: 'Απαντήσεις που πήρε',
      meaning:
        'Σταθμισμένος έσω βαθμός: οι αναρτήσεις άλλων προς το άτομο. Καθεμία μετρά μία φορά για κάθε δεσμό που δημιουργεί.',
    },
    newcomers_answered: {
      question: 'Ποιος απαντά στα νέα μέλη;',
      name: 'Νέα μέλη στα οποία απάντησε',
      meaning: `Τα άτομα στα οποία απευθύνθηκε έως ${NEWCOMER_DAYS} ημέρες από την πρώτη τους ανάρτηση, χωρίς να είναι πια το ίδιο νέο μέλος.`,
    },
  },
});
