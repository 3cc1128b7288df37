import type { Decision } from '../../core/model/decisions/decision.ts';
import type { Language } from '../../core/words/format.ts';
import { describeSaidRole } from '../../core/words/roles.ts';
import type { Words } from './words.ts';

type Descriptions = { [Kind in Decision['kind']]: (decision: Extract<Decision, { kind: Kind }>) => Words<string> };

/** Each kind of decision in a few words, which read well alone and after "Undo:". */
const DESCRIPTIONS: Descriptions = {
  merge: () => ({ en: 'Merged into one person', el: 'Συγχώνευση σε ένα άτομο' }),
  'not-same': () => ({ en: 'Marked as different people', el: 'Σήμανση ως διαφορετικά άτομα' }),
  split: () => ({ en: 'Split into two people', el: 'Διαχωρισμός σε δύο άτομα' }),
  tag: ({ tag }) => ({ en: `Added the tag “${tag}”`, el: `Προσθήκη της ετικέτας «${tag}»` }),
  untag: ({ tag }) => ({ en: `Removed the tag “${tag}”`, el: `Αφαίρεση της ετικέτας «${tag}»` }),
  note: () => ({ en: 'Changed a note', el: 'Αλλαγή σημείωσης' }),
  rename: ({ name }) => ({ en: `Renamed to “${name}”`, el: `Μετονομασία σε «${name}»` }),
  'reject-person': () => ({ en: 'Marked as not a person', el: 'Σήμανση ότι δεν είναι άτομο' }),
  'reject-tie': () => ({ en: 'Rejected a tie', el: 'Απόρριψη δεσμού' }),
  'add-tie': () => ({ en: 'Added a tie', el: 'Προσθήκη δεσμού' }),
  'remove-site': ({ site }) => ({ en: `Removed ${site}`, el: `Αφαίρεση του ${site}` }),
  correct: ({ correction: { site } }) => ({ en: `Corrected a list on ${site}`, el: `Διόρθωση λίστας στο ${site}` }),
  teach: ({ site }) => ({ en: `Taught how to read ${site}`, el: `Μάθημα για την ανάγνωση του ${site}` }),
  forget: ({ lesson: { site } }) => ({ en: `Removed a lesson of ${site}`, el: `Αφαίρεση μαθήματος του ${site}` }),
  'set-role': ({ said }) => ({ en: describeSaidRole(said, 'en'), el: describeSaidRole(said, 'el') }),
  'set-encoding': ({ site }) => ({ en: `Chose the encoding of ${site}`, el: `Επιλογή κωδικοποίησης για το ${site}` }),
};

export function describeDecision(decision: Decision, language: Language): string {
  const describe = DESCRIPTIONS[decision.kind] as (decision: Decision) => Words<string>;
  return describe(decision)[language];
}
