// Who a From header, a byline or an attribution line names.

import { collapseSpace } from '../../html/text.ts';
import { MAX_NAME_CHARS } from '../../social/vocabulary/names.ts';

export interface Sender {
  /** Where the site shows no name, the address as it spoils it, or the first part of a working one. */
  name: string;
  isAddress: boolean;
  /** What the site knows them by. One view of an archive shows a nameless sender's whole address, another its first part. */
  handle: string;
  /** Null unless the whole address can be read back, and is the sender's own. */
  mailbox: string | null;
  /** Beside a name, an address whose first part is whole and whose domain the site has masked. */
  maskedAddress?: string;
}

/** Longer text is no sender, which also bounds the patterns' work. */
const MAX_CHARS = 240;
const LOCAL = String.raw`[\w.+=%…'-]{1,64}`;
const DOT = String.raw`\.| dot | ! | ?[([]dot[)\]] ?`;
const DOMAIN = String.raw`[a-z\d-]+(?:(?:${DOT})[a-z\d-]+)+`;
const AT = String.raw` ?(?:@|[([{]at[)\]}]|\(\)|_at_|-at-|%40) ?`;
/** Archives write "at" in their own language. */
const AT_WORD = ' (?:at|en|em|a|à|chez|bei|op|på|hos|na|su|στο|на|＠) ';
const ADDRESS = new RegExp(
  String.raw`(?<![\w.+=%'-])(${LOCAL})(?:(?:${AT}|${AT_WORD})(${DOMAIN})(?![\w.…])|(?:@|_at_)(?:\[\w+\]|[\w.…?*#•-]*)|(?<=\w)\.domain\.name\.hidden)`,
  'i',
);
const STAND_IN =
  /[[(<]? ?(?:e-?mail|address)[ @_-](?:address )?(?:protected|hidden|removed|deleted|suppressed) ?[\])>]?|(?<![@_])[[(<] ?(?:hidden|redacted|removed|deleted|private)(?: e-?mail| address)? ?[\])>]/gi;
const NOBODY =
  /^(?:[x\P{L}]*|(?:unknown|anonymous|nobody|no ?name|none|guest)(?: sender| author| user)?|you|i|he|she|we|they|someone|somebody|tu|vous|du|usted|mailto)$/iu;
const SHARED_MAILBOX = /no-?reply|daemon|^(?:notifications?|bugzilla|jira|nobody)@/;
/** The addresses of a list's own program, from which digests come and to which bounces go. */
const LIST_ROBOT = /^(?:owner-.+|.+-(?:bounces?|request|owner|(?:un)?subscribe)(?:\+.*)?|listserv|majordomo)$/i;
const SAYS_TOO_LITTLE = /^(?:.|admin|contact|info|mail|me|office|root|sales|support|webmaster)$|\.\.|…/i;
const BY_WAY_OF = / \(?(?:via|by way of|μέσω|über|vía) .*/i;
const REMARK = /(?<=\S) ?(?:(?<= )\*[^*]*\*?|\([^()]*\)?|\[[^[\]]*\]?)$/;
const AFTER_A_COMMA = /^(?:jr|sr|i+|ph\.? ?d|m\.?d|inc|ltd|llc|esq|gmbh)\b/i;

function decodeWord(word: string, charset: string, coding: string, text: string): string {
  const unquoted = text
    .replaceAll('_', ' ')
    .replace(/=([\da-f]{2})/gi, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)));
  const bytes = coding.toLowerCase() === 'b' ? Buffer.from(text, 'base64') : Buffer.from(unquoted, 'latin1');
  try {
    return new TextDecoder(charset).decode(bytes);
  } catch {
    return word;
  }
}

/** RFC 2047 */
function decodeWords(text: string): string {
  return text.replace(/\?= =\?/g, '?==?').replace(/=\?([\w-]+)\?([bq])\?([^?]*)\?=/gi, decodeWord);
}

function unwrapped(text: string): string {
  const bare = collapseSpace(text.replace(/["“”\\]|[<([] ?(?:mailto:)? ?[>)\]]/g, ' ')).replace(
    /^[\s,:;*>|–—-]+|[\s,:;*<|([–—-]+$/g,
    '',
  );
  return bare.replace(/^\(([^()]*)\)$|^'(.*)'$/, '$1$2').trim();
}

function nameIn(text: string): string | null {
  const whole = unwrapped(unwrapped(text).replace(BY_WAY_OF, ''));
  // What follows in brackets is an employer or a nickname, and some views leave it out.
  const name = whole.replace(REMARK, '').replace(REMARK, '');
  return NOBODY.test(name) || !/\p{L}/u.test(name) || name.length > MAX_NAME_CHARS ? null : name;
}

/** "Marou, Eleni" is quoted as "Eleni Marou". */
function firstNameFirst(name: string): string {
  const [, last, first] =
    /^(\p{Lu}[^\s,]*(?: \p{Lu}[^\s,]*)?), ?(\p{Lu}[^\s,]*(?: \p{Lu}\p{Ll}*\.?)?)$/u.exec(name) ?? [];
  return first && !AFTER_A_COMMA.test(first) && !(last?.includes(' ') && !first.includes(' '))
    ? `${first} ${last}`
    : name;
}

export function holdsAddress(text: string): boolean {
  return text.length <= MAX_CHARS && (ADDRESS.test(text) || text.search(STAND_IN) >= 0);
}

function mailboxOf([, local = '', domain]: RegExpExecArray): string | null {
  const mailbox = `${local}@${domain?.replace(new RegExp(DOT, 'gi'), '.')}`.toLowerCase();
  return domain && !/\.\.|…|xxx|\.(?:invalid|hidden)$/.test(mailbox) && !SHARED_MAILBOX.test(mailbox) ? mailbox : null;
}

function maskedIn([shown, local = '', domain]: RegExpExecArray): string | undefined {
  const isMasked = !domain || /^[x.]+$|\.hidden$/i.test(domain);
  const isTelling = !SAYS_TOO_LITTLE.test(local) && !NOBODY.test(local) && !SHARED_MAILBOX.test(`${local}@`);
  return isMasked && isTelling ? shown : undefined;
}

/** Reads `Name <address>`, `address (Name)`, `Name address` and either alone. */
export function senderIn(written: string): Sender | null {
  if (written.length > MAX_CHARS) return null;
  const text = decodeWords(written)
    .replace(STAND_IN, ' ')
    .replace(/mailto: ?/gi, '');
  const address = ADDRESS.exec(text);
  let rest = text.replace(/<[^<>]*>?/g, ' ');
  // An address may stand for the name too, and so be there twice.
  for (let times = 0; times < 2; times++) rest = rest.replace(ADDRESS, ' ');
  const name = nameIn(rest);
  // A list that sends in a member's name gives its own address.
  const isRobot = LIST_ROBOT.test(address?.[1] ?? '');
  const own = isRobot || BY_WAY_OF.test(rest) ? null : address;
  const mailbox = own && mailboxOf(own);
  if (name)
    return {
      name,
      handle: firstNameFirst(name),
      isAddress: false,
      mailbox,
      maskedAddress: own ? maskedIn(own) : undefined,
    };
  if (isRobot) return null;
  if (address) {
    const [shown, local = ''] = address;
    const handle = SAYS_TOO_LITTLE.test(local) ? shown : local;
    // Exports mask a working address, which would leave no name at all.
    const short = /^[^\s@]+@[^\s@]+\.\w+$/.test(shown) ? local : shown;
    return NOBODY.test(local) ? null : { name: short, handle, isAddress: true, mailbox };
  }
  const spoilt = nameIn(text.replace(/[<>]/g, ' '));
  return spoilt ? { name: spoilt, handle: spoilt, isAddress: true, mailbox: null } : null;
}
