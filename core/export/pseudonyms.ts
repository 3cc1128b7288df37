import type { PersonId } from '../model/graph/graph.ts';
import type { Reader } from '../store/database.ts';
import { keyedHasher } from '../store/secret.ts';

/** 64 bits: among a million people, two share an id once in 36 million projects. */
const ID_CHARS = 16;
const LABEL_CHARS = 8;

/** A page or the analyst can make up a kind of tie, and put a name in it. These are Parea's, or a published vocabulary's. */
const HARMLESS_KINDS = new Set(
  `friend follows knows blogroll colleague contact named-together acquaintance met co-worker co-resident neighbor child
  parent sibling spouse kin muse crush date sweetheart acquaintanceof friendof closefriendof colleagueof collaborateswith
  workswith employerof employedby mentorof apprenticeto childof parentof siblingof spouseof lifepartnerof neighborof
  liveswith hasmet knowsof knowsinpassing knowsbyreputation reply quote mention answer`.split(/\s+/),
);

export interface Pseudonym {
  /** Begins with a letter, because a spreadsheet would round a long number. */
  id: string;
  label: string;
}

/** The same person gets the same pseudonym in every export of one project, and another in any other project. */
export function pseudonymsOf(database: Reader): (person: PersonId) => Pseudonym {
  const hash = keyedHasher(database, 'pseudonym');
  return (person) => {
    const digest = hash(person);
    return { id: `p${digest.slice(0, ID_CHARS)}`, label: `P-${digest.slice(0, LABEL_CHARS).toUpperCase()}` };
  };
}

export function harmlessKind(kind: string): string {
  return HARMLESS_KINDS.has(kind) ? kind : 'other';
}
