// Which button makes a list longer.

import words from '../../resources/words/more.json' with { type: 'json' };
import { PhraseTable, wordsIn } from '../extract/social/vocabulary/phrase-table.ts';

const WORDS = new PhraseTable(words);
const MAX_LABEL_WORDS = 5;

export interface Control {
  /** Stays the same while the page redraws the button. */
  id: string;
  label: string;
  /** It holds the number after that of the page which a pager marks as shown. */
  isNextNumber: boolean;
}

function growsList({ label }: Control): boolean {
  const said = wordsIn(label);
  return said.length <= MAX_LABEL_WORDS && WORDS.mentions(said, 'more') && !WORDS.mentions(said, 'other');
}

function turnsPage({ label, isNextNumber }: Control): boolean {
  return isNextNumber || /^[›→>]$/.test(label) || WORDS.means(wordsIn(label), 'next');
}

/** All of a page is shown before it is turned. */
export function controlToPress(controls: Control[]): Control | undefined {
  return controls.findLast(growsList) ?? controls.findLast(turnsPage);
}
