/** What the analyst can choose for a site whose pages come out garbled, by the Encoding Standard's names. */
export const ENCODINGS = [
  'windows-1253',
  'iso-8859-7',
  'windows-1251',
  'koi8-r',
  'iso-8859-5',
  'windows-1255',
  'windows-1256',
] as const;

export type Encoding = (typeof ENCODINGS)[number];
