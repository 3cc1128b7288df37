import { endsInLabel } from './labels.ts';

/** A web address or a day is taken whole, so that its digits are never read as a number. */
const PIECE = new RegExp(
  [
    String.raw`(?<address>(?<![\w.:/-])[\w.:-]+[.:]\w*/\S*)`,
    String.raw`(?<day>(?<!\d)(?:\d{4}-\d\d-\d\d|\d\d?[./-]\d\d?[./-](?:19|20)\d\d)(?!\d))`,
    String.raw`(?<![\p{L}\p{N}_@#])\(?\+?\d(?:[\p{Zs}\p{Pd}().]{0,3}\d)+`,
  ].join('|'),
  'gu',
);
const IN_ADDRESS = /(?<=wa\.me\/|t\.me\/\+|[?&](?:phone|number)=)(?:\+|%2B)?\d{7,}/gi;
/** Years, an IP address, a decimal or a coordinate, thousands, and an ISBN or a longer id. */
const OTHER_NUMBER =
  /^\(?(?:(?:19|20)\d\d\D+)+(?:19|20)\d\d$|^\d{1,3}(?:\.\d{1,3}){3}$|^\d{1,3}\.\d{4,}(?: |$)|^\d{1,3}(?:\.\d{3})+$|^97[89]\d{10}$|\d{16}/;
const MIN_DIGITS = { alone: 9, announced: 7 };

function isPhone(number: string, before: () => string): boolean {
  const digits = number.replace(/\D/g, '').length;
  if (digits < MIN_DIGITS.announced || OTHER_NUMBER.test(number)) return false;
  return digits >= MIN_DIGITS.alone || number.includes('+') || endsInLabel(before(), 'phone');
}

/** People also write their number into a name, a note or a field. One of `userNames` is a number only under a label. */
export function withoutPhones(text: string, userNames: ReadonlySet<string>): string {
  if (!/\d\d/.test(text)) return text;
  return text.replace(PIECE, (piece, address, day, at: number) => {
    if (address) return piece.replace(IN_ADDRESS, '[phone]');
    const before = () => text.slice(0, at);
    const isName = userNames.has(piece) && !endsInLabel(before(), 'phone');
    return !day && !isName && isPhone(piece, before) ? '[phone]' : piece;
  });
}
