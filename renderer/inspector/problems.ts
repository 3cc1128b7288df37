import type { PageReason } from '../../core/model/harvest/page-reasons.ts';
import { pageReasonWords } from '../../core/words/page-reasons.ts';
import type { ProblemTable } from '../words/problem-table.ts';

export const inspectorProblems: ProblemTable = {
  el: {
    'not-fetched': ({ url, reason }) => `Δεν έγινε λήψη του ${url}: ${pageReasonWords.el[reason as PageReason][0]}.`,
    'no-stored-copy': () => 'Το έργο δεν έχει αντίγραφο αυτής της σελίδας. Ό,τι διαβάστηκε από αυτήν παραμένει.',
    'page-closed': () => 'Η σελίδα δεν είναι πια ανοιχτή. Ανοίξτε την ξανά.',
    'no-such-table': ({ table }) => `Η σελίδα δεν έχει λίστα με αριθμό ${table}.`,
    'list-gone': () => 'Η σελίδα δεν έχει πια αυτή τη λίστα.',
    'not-kept': () => 'Η σελίδα ανήκει σε άτομο που μένει εκτός έργου, οπότε δεν κρατήθηκε αντίγραφό της.',
    'erased-page': () => 'Η σελίδα ανήκει σε άτομο που έχει διαγραφεί από το έργο, οπότε δεν ανοίγει.',
  },
};
