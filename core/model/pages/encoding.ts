/** What the analyst can choose for a site whose pages come out garbled, by the Encoding Standard's names. */
export const ENCODINGS = [
  'utf-8',
  'windows-1253',
  'iso-8859-7',
  'windows-1252',
  'windows-1250',
  'iso-8859-2',
  'windows-1254',
  'windows-1251',
  'koi8-r',
  'iso-8859-5',
  'windows-1255',
  'windows-1256',
  'shift_jis',
  'euc-jp',
  'gbk',
  'big5',
  'euc-kr',
] as const;

export type Encoding = (typeof ENCODINGS)[number];
