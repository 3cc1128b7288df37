/** What an erasure would take, for the analyst to check first. */
export interface ErasurePreview {
  label: string;
  addresses: string[];
  accounts: number;
  ties: number;
  /** Other people with one of their names, who stay. */
  namesakes: number;
}

export type ErasureProgress =
  /** Nothing has changed yet, and stopping is safe. */
  { stage: 'reading'; done: number; total: number } | { stage: 'removing' } | { stage: 'done'; copiesRemoved: number };
