// The owner's name and nickname, from the places where a profile repeats them.

import { fold, soundKey } from '../../../greek/fold.ts';
import { type TagNode, wordsOf } from '../../records/tag-tree.ts';
import { namesOf } from '../../records/zones.ts';
import { nameIn } from '../../site/headings.ts';
import type { LearnedSite } from '../../site/learned-site.ts';
import { decoded } from '../addresses/address-part.ts';
import { MAILBOX } from '../fields/telling-values.ts';
import type { PageContext } from '../page/context.ts';
import { lineOf, type PageDocument } from '../page/document.ts';
import { mainHeadingsOf, titlePartsOf } from '../page/topic.ts';
import { bareName, withoutTitles } from '../vocabulary/bare-name.ts';
import {
  countSmallWords,
  holdsGivenName,
  isMenuWord,
  isOrganisation,
  isPersonalName,
  isPlausibleName,
  isStandIn,
  MAX_NAME_CHARS,
  nameInPicture,
} from '../vocabulary/names.ts';
import { wordsIn } from '../vocabulary/phrase-table.ts';
import { labelOf, PHRASES } from '../vocabulary/words.ts';

const NAME_MARKUP =
  /(?:user|nick|screen|display|persona|profile|member|author|full|real)[-_ ]?name|(?<![a-z])fn(?![a-z])/i;
const REAL_NAME_MARKUP = /(?:real|full|display)[-_]?name/i;
const MAX_NAMING_LEAVES = 300;
const MAX_LEAVES_TO_REAL_NAME = 12;
export const MIN_SURE_VOTES = 2.4;

export interface OwnerName {
  text: string;
  node: TagNode | null;
}

export interface ShownName extends OwnerName {
  /** The more ways in which the page gives it, the more. */
  votes: number;
  isInAddress: boolean;
  /** It came with "Dr" or the like. */
  hasTitle: boolean;
}

interface Ballot extends OwnerName {
  hasTitle: boolean;
  bySource: Map<string, number>;
}

/** "Simpson, Scott" is "Dr Scott Simpson". */
const keyOf = (text: string) => wordsIn(withoutTitles(text)).sort().join(' ') || text;
const lettersOf = (text: string) => wordsIn(text).join('');

/** "Profile of Maria" says whose it is, where "Maria" beside "Trails" leaves it open. */
function saysWhose(text: string): boolean {
  const words = wordsIn(text);
  return PHRASES.find(words, 'profile').some(({ start, end }) => start === 0 && (end > 1 || /:./.test(text)));
}

/** Given names may have the surname after them on their line, in a style of its own. */
function withSurname({ tree }: PageDocument, { text, start, parent }: TagNode): string {
  const next = tree.leaves[start + 1];
  const isLine = next && !next.href && !next.startsLine && parent?.start === start && parent.end === next.end;
  return isLine && /^\S+$/.test(next.text) && holdsGivenName(`${text} ${next.text}`) ? `${text} ${next.text}` : text;
}

/** A name right after a picture, with nothing else in their box. */
function isCaption({ tree }: PageDocument, leaf: TagNode): boolean {
  const picture = tree.leaves[leaf.start - 1];
  const isBoxed = lineOf(leaf, 3).some(({ start, end }) => start === picture?.start && end === leaf.end);
  return picture?.tag === 'img' && !picture.href && isBoxed && isPersonalName(leaf.text);
}

function ballotsOf(
  { doc, clues }: PageContext,
  site: LearnedSite,
  ownerKey: string,
  leaves: readonly TagNode[],
): Ballot[] {
  const ballots = new Map<string, Ballot>();
  const vote = (source: string, weight: number, written: string, node: TagNode | null) => {
    const text = bareName(written);
    // A number is a name where the page says "Profile of 121", and its address agrees.
    const isName = isPlausibleName(text) || (text === clues.identity?.id && saysWhose(written));
    if (!isName || labelOf(text) || site.isSiteText(text) || site.isSiteText(written)) return;
    const ballot = ballots.get(keyOf(text)) ?? { text, node, hasTitle: false, bySource: new Map() };
    // A picture's words are often in capitals, or in another order.
    if (ballot.node?.tag === 'img' && source === 'text') Object.assign(ballot, { text, node });
    ballot.node ??= node;
    ballot.hasTitle ||= withoutTitles(text) !== text;
    ballot.bySource.set(source, Math.max(weight, ballot.bySource.get(source) ?? 0));
    ballots.set(keyOf(text), ballot);
  };
  for (const [at, heading] of mainHeadingsOf(doc, ['h1', 'h2', 'h3']).slice(0, 8).entries()) {
    const weight = (heading.tag === 'h1' ? 2 : 1) - at / 20;
    const own = doc.tree.leaves
      .slice(heading.start, heading.end)
      .filter(({ text, chars }) => chars > 0 && /[\p{L}\p{N}]/u.test(text));
    vote('heading', weight, wordsOf(doc.tree, heading), heading);
    if (own.length > 1)
      for (const [nth, leaf] of own.entries()) vote('heading', weight - 0.1 * (nth + 1), leaf.text, leaf);
  }
  for (const part of titlePartsOf(doc)) {
    for (const piece of part.split(/:\s/)) vote('title', saysWhose(part) ? 2 : 1.2, piece, null);
  }
  for (const leaf of leaves.slice(0, MAX_NAMING_LEAVES)) {
    if (leaf.text === '' || leaf.text.length > MAX_NAME_CHARS || leaf.href) continue;
    const text = leaf.tag === 'img' ? nameInPicture(leaf.text) : withSurname(doc, leaf);
    const source = leaf.tag === 'img' ? 'picture' : 'text';
    if (leaf.chars > 0 && saysWhose(text)) vote('phrase', 1.5, text, leaf);
    else if (ballots.has(keyOf(text)) || holdsGivenName(text) || withoutTitles(text) !== text || isCaption(doc, leaf))
      vote(source, 0.5, text, leaf);
  }
  vote('meta', 0.5, doc.meta('og:title'), null);
  const marked = leaves.find((leaf) => leaf.chars > 0 && lineOf(leaf, 2).some((n) => NAME_MARKUP.test(namesOf(n))));
  if (marked) vote('markup', 1.5, marked.text, marked);
  for (const { leaf, address } of clues.links) if (address.url === ownerKey) vote('link', 1, leaf.text, leaf);
  return [...ballots.values()];
}

/** How much of the address's last id the name spells, from 0 to 1. A surname in any script counts for half. */
function shareSpelt({ address }: PageDocument, text: string): number {
  const slug = decoded(
    address.parts.findLast(({ id, raw }) => id !== null && /\p{L}/u.test(raw.replace(/.*=/, '')))?.raw ?? '',
  );
  const [written, letters] = [lettersOf(slug.replace(/.*=|\.(?:html?|aspx?|php)$/g, '')), lettersOf(text)];
  if (letters.length > 2 && (written.includes(letters) || (written.length > 7 && letters.endsWith(written))))
    return Math.min(1, letters.length / written.replace(/\d+$/, '').length);
  const words = isPersonalName(text) ? wordsIn(withoutTitles(text)) : [];
  if (words.length > 1 && words.toReversed().join('') === written) return 1;
  const sounds = words.map(soundKey);
  return sounds.some((sound) => sound.length > 4 && soundKey(written).includes(sound)) ? 0.5 : 0;
}

/** Each source votes for a name. The best is the one that the page repeats in most ways, and that reads as a name. */
export function shownNamesOf(
  context: PageContext,
  site: LearnedSite,
  ownerKey: string,
  leaves: readonly TagNode[],
): ShownName[] {
  const { doc } = context;
  const home = `${doc.address.origin}/`;
  const siteNames = new Set(
    doc.links.flatMap(({ href, text }) => (href === home && href !== ownerKey ? keyOf(text) : [])),
  );
  const title = ` ${wordsIn(doc.title).join(' ')} `;
  const host = lettersOf(doc.site);
  const mailbox = wordsIn(leaves.find(({ text }) => MAILBOX.test(text))?.text.replace(/@.*/, '') ?? '');
  const names = ballotsOf(context, site, ownerKey, leaves).map(({ bySource, ...name }) => {
    const { text, hasTitle } = name;
    const spelt = shareSpelt(doc, text);
    const isInAddress = spelt > 0;
    const isSites =
      siteNames.has(keyOf(text)) || (home !== ownerKey && lettersOf(text).length > 3 && host.includes(lettersOf(text)));
    const merits = [
      ...bySource.values(),
      isInAddress ? 0.5 + 1.5 * spelt : -0.5 * Math.min(3, countSmallWords(text.replace(/^\S+/, 'A'))),
      !bySource.has('title') && title.includes(` ${wordsIn(text).join(' ')} `) ? 0.8 : 0,
      hasTitle ? 1.6 : Number(holdsGivenName(text)),
      Number(mailbox.length > 1 && mailbox.every((word) => wordsIn(text).includes(word))),
      isSites ? -2 : 0,
      !isInAddress && (isOrganisation(text) || isMenuWord(text)) ? -2 : 0,
    ];
    return { ...name, isInAddress, votes: merits.reduce((sum, merit) => sum + merit, 0) };
  });
  return names.filter(({ votes }) => votes > 0).sort((one, other) => other.votes - one.votes);
}

/** The id in the address, where the page shows it too. */
function handleOf({ doc, clues: { identity } }: PageContext, leaves: readonly TagNode[]): OwnerName | null {
  const id = identity?.id;
  if (!id || /^\d+$/.test(id)) return null;
  const isHandle = (text: string) => text.length <= id.length + 3 && fold(text).replace(/^[@(]+|\)$/g, '') === id;
  const node = leaves.find((leaf) => isHandle(leaf.text)) ?? null;
  const text = node?.text ?? doc.title.split(/[\s'’:,]+/).find(isHandle);
  return text ? { text: text.replace(/^[@(]+|\)$/g, ''), node } : null;
}

/** The name from the place where the site's other profiles show the text of the links to them. */
export function learnedName(
  { headings }: PageContext,
  site: LearnedSite,
  leaves: readonly TagNode[],
): OwnerName | null {
  const naming = site.kind?.naming;
  const heading = headings.find(({ slot }) => slot === naming?.slot);
  const text = naming && heading && nameIn(heading.text, naming);
  if (!text || text.length > MAX_NAME_CHARS || site.isSiteText(text) || isStandIn(text)) return null;
  return { text, node: leaves.find((leaf) => leaf.text === text) ?? null };
}

/** `leaves` are those that may speak of the owner. */
export function ownerNamesOf(context: PageContext, site: LearnedSite, ownerKey: string, leaves: readonly TagNode[]) {
  const learned = learnedName(context, site, leaves);
  // Where the name's place is known, or on a tab, any other heading is about something else.
  const isSilent = site.kind?.naming || (site.kind?.ownerStep && site.kind.role !== 'profile');
  const [shown = null, ...others] = isSilent ? [] : shownNamesOf(context, site, ownerKey, leaves);
  const handle = handleOf(context, leaves);
  const isWithin = (count: number, { start }: TagNode) =>
    [shown, handle].some((one) => one?.node && Math.abs(start - one.node.start) <= count);
  // Further off, it is the name of somebody whom the page quotes.
  const isReal = (leaf: TagNode) =>
    leaf.chars > 0 &&
    (isWithin(MAX_LEAVES_TO_REAL_NAME, leaf) || !shown?.node) &&
    isPlausibleName(leaf.text) &&
    lineOf(leaf, 2).some((node) => REAL_NAME_MARKUP.test(namesOf(node)));
  const marked = leaves.find(isReal);
  // Beside a nickname, the page may give the name in full.
  const isBeside = ({ text, node, votes }: ShownName) =>
    node &&
    isWithin(3, node) &&
    !/\s/.test(shown?.text ?? '') &&
    (holdsGivenName(text) || (isPersonalName(text) && votes > 1.5 && context.doc.title.includes(text)));
  const real = marked && !labelOf(marked.text) ? { text: marked.text, node: marked } : (others.find(isBeside) ?? null);
  return { learned, shown, real, handle };
}
