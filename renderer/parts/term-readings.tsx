import type { PlacedTerm } from '../../core/model/pages/term.ts';
import { defineWords, useFormat, useWords } from '../words/words.ts';
import classes from './greek-address.module.css';

const MAX_ROWS = 12;
const MAX_OTHER_READINGS = 3;

const readingWords = defineWords({
  en: { letters: 'Letters', word: 'Read as', score: 'Score', others: 'Other readings' },
  el: { letters: 'Γράμματα', word: 'Ανάγνωση', score: 'Βαθμός', others: 'Άλλες αναγνώσεις' },
});

/** How each term of an address was read. Of a long address, the terms around the one pointed at. */
export function TermReadings({ terms, pointedAt }: { terms: PlacedTerm[]; pointedAt: PlacedTerm | null }) {
  const words = useWords(readingWords);
  const format = useFormat();
  const first = Math.max(0, pointedAt ? terms.indexOf(pointedAt) + 1 - MAX_ROWS : 0);
  return (
    <table className={classes.readings}>
      <thead>
        <tr>
          <th>{words.letters}</th>
          <th>{words.word}</th>
          <th>{words.score}</th>
          <th>{words.others}</th>
        </tr>
      </thead>
      <tbody>
        {terms.slice(first, first + MAX_ROWS).map((term) => (
          <tr key={term.start} data-pointed-at={term === pointedAt || undefined}>
            <td>{term.source}</td>
            <td>{term.word}</td>
            <td>{format.number(term.score, 2)}</td>
            <td>
              {term.others
                .slice(0, MAX_OTHER_READINGS)
                .map(({ word }) => word)
                .join(', ') || '–'}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
