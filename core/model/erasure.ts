/** What an erasure would take, for the analyst to check first. */
export interface ErasurePreview {
  label: string;
  addresses: string[];
  accounts: number;
  ties: number;
  /** Other people with one of their names, who stay. */
  namesakes: number;
}

/** Stored copies are being searched for the person. Nothing has changed yet, and stopping is safe. */
export interface SurveyProgress {
  stage: 'reading';
  done: number;
  total: number;
}
