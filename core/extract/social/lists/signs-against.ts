// Signs that a table is something else: posts that only credit a person, a menu, teams, goods.

import type { ListSign } from '../../../model/pages/explanation.ts';
import { isHeadingTag } from '../../records/headings.ts';
import type { Region } from '../../records/regions.ts';
import type { TagNode } from '../../records/tag-tree.ts';
import { namesOf } from '../../records/zones.ts';
import { type Seen, seen } from '../../weigh.ts';
import type { Address } from '../addresses/address.ts';
import { identityOf } from '../addresses/same-person.ts';
import { isBlogroll, isPieceOfSite } from '../page/blogs.ts';
import { isWebLink, lineOf, type PageDocument } from '../page/document.ts';
import { isEmblem } from '../page/pictures.ts';
import {
  areGivenNames,
  holdsGivenName,
  isHeadline,
  isIndexMark,
  isMenuWord,
  isOrganisation,
  isPersonalName,
} from '../vocabulary/names.ts';
import { wordsIn } from '../vocabulary/phrase-table.ts';
import { ADDRESS_WORDS, isPersonal, labelOf, PHRASES, TOPICS, wordsInNames } from '../vocabulary/words.ts';
import { type ListEntry, usualAddress } from './entries.ts';
import { median, SAMPLE_SIZE, shareOf } from './sample.ts';
import { hasOwnPage, isLikeOwner, ramp, type SignContext, shareSign } from './sign-context.ts';

const MIN_TITLE_CHARS = 12;
const MIN_PROSE_CHARS = 200;
const MAX_IMPRINT_RECORDS = 4;
const POSTING = /^(?:post|comment|reply|review|thread|topic|discussion|message|activity|tweet|product|hentry|postbit)$/;
const IMPRINT = /©|^\W*powered by\b/i;
export const PRICE = /[€$£¥₽]\s?\d|\d\s?(?:[€$£₽円]|eur\b|usd\b|ευρώ)/i;

/** The title of the thread, post or product that a record is about, when its person is only the author. */
function otherSubjectOf(
  doc: PageDocument,
  { leaves, node, address }: ListEntry,
  isNamedList: boolean,
): string | undefined {
  const hasProse = leaves.some(({ chars }) => chars > MIN_PROSE_CHARS);
  const isTitle = (leaf: TagNode) => {
    if (!isWebLink(leaf) || leaf.chars === 0 || holdsGivenName(leaf.text)) return false;
    // A name that is no link does not own the address of the headline before it.
    if (leaf.href === address?.url)
      return !node.href && leaf.start < node.start && address.subject !== 'person' && isHeadline(leaf.text);
    const isPictured = !isNamedList && leaves.some(({ tag, href }) => tag === 'img' && href === leaf.href);
    const target = doc.addresses.read(leaf.href);
    const opensWithThing = !isNamedList && target.subject === 'thing' && leaf === leaves[0];
    if (leaf.chars < MIN_TITLE_CHARS && !isPictured && !opensWithThing) return false;
    if (hasProse && doc.isOnSite(target) && lineOf(leaf, 2).some(({ tag }) => isHeadingTag(tag))) return true;
    if (target.subject === 'person' || isPersonal(target.topic)) return false;
    // A named list may show each person's latest post after the name.
    return leaf.start < node.start || (!isNamedList && target.subject === 'thing' && leaf.chars > 2 * node.chars);
  };
  return leaves.find(isTitle)?.text;
}

/** A menu writes "Charts" for `/charts`, where a member's name is spelt as in the address. */
function isHandle({ address, name }: ListEntry): boolean {
  return address !== null && (address.subject === 'person' || address.parts.some(({ raw }) => raw === name));
}

/** Blogging software marks a directory's cards as posts too. Their titles are names, as a forum's posts' may also be. */
function postMarkupOf({ record, node, name, address }: ListEntry, { word, isDiscussion }: SignContext): string | false {
  const isTitle = lineOf(node, 3).some(({ tag }) => isHeadingTag(tag)) && node.href === (address?.url ?? null);
  if (isTitle && isPersonalName(name) && !isDiscussion && !isPersonal(word?.topic)) return false;
  const marked = record.map(namesOf).find((names) => wordsInNames(names).some((word) => POSTING.test(word)));
  return marked !== undefined && !/user|member|friend|follow|person|staff|team/i.test(marked) && marked.trim();
}

/** "Read with <a>this</a>", where an entry opens with its link or has it after a label. */
function sentenceAround({ leaves, node }: ListEntry): string | false {
  const before = leaves[leaves.indexOf(node) - 1];
  return (
    !!before &&
    !before.href &&
    !node.startsLine &&
    isHeadline(before.text) &&
    /\p{L}$/u.test(before.text) &&
    before.text
  );
}

/** "Contact our support team" heads no list. A count, the owner's name and "current" are no other words. */
function otherWordsIn(heading: string, { doc, caption, word }: SignContext): number {
  if (caption?.source === 'markup') return 0;
  const words = wordsIn(heading.replace(/\.\w{2,5}$/, ''));
  const known = TOPICS.find(words).flatMap(({ start, end }) => words.slice(start, end));
  const title = wordsIn(doc.title);
  // A title without the relation's word names whose list it is.
  const isOwners =
    doc.address.subject === 'person' || (isPersonal(word?.topic) && !known.some((one) => title.includes(one)));
  const owners = [...(isOwners ? title : []), ...doc.address.ids.flatMap(wordsIn)];
  const isOther = (one: string) => !known.includes(one) && !owners.includes(one) && !PHRASES.means([one], 'qualifier');
  const others = words.filter((one) => isOther(one) && !/^\d/.test(one));
  return others.reduce((sum, one) => sum + (one.length > 3 ? 1 : 0.4), 0);
}

/** One person may sit on several committees, so each group of a list counts by itself. */
function repeatedIn({ layout }: Region, entries: ListEntry[]): string[] {
  const targetOf = ({ address, name }: ListEntry) => address?.url ?? name;
  const groupOf = ({ record }: ListEntry) => (layout === 'groups' ? record[0]?.parent : null);
  const isSame = (one: ListEntry, other: ListEntry) =>
    targetOf(one) === targetOf(other) && groupOf(one) === groupOf(other);
  return entries.filter((one, at) => entries.findIndex((other) => isSame(one, other)) < at).map(targetOf);
}

export function signsAgainst(signContext: SignContext): Seen<ListSign>[] {
  const { doc, clues, region, caption, columns, entries, word } = signContext;
  const share = shareSign.bind(null, signContext);
  const count = region.records.length;
  const isOwners = (address: Address) =>
    doc.isOnSite(address) && identityOf(address)?.id === (clues.identity?.id ?? '');
  const named = entries.filter(({ address, name }) =>
    address ? !isIndexMark(name) && !isOwners(address) : isPersonalName(name),
  );
  // A box often ends in "see all".
  const unnamed = Math.min(SAMPLE_SIZE, count) - named.length - Number(named.length > 0);
  const repeated = repeatedIn(region, entries);
  const isHere = ({ address }: Pick<ListEntry, 'address'>) => !address || address.host === doc.address.host;
  const longest = median(entries.map(({ leaves }) => leaves.reduce((most, leaf) => Math.max(most, leaf.chars), 0)));
  const zone = doc.zones.of(region.records[0]?.[0] ?? region.parent);
  // Themes put blogrolls and friend boxes in menus' markup and in footers, under a heading of their own.
  const isHeaded = caption?.topic === 'blogroll' || (zone === 'menu' && isPersonal(caption?.topic));
  // Under "Player" and "Club", the columns say what a row is about.
  const labels = columns.flatMap(({ heading }) => labelOf(heading ?? '') ?? []);
  const hasColumnNames = labels.length > 1 && labels.some((label) => label !== 'other');
  const nameHeading = columns.find(({ cells }) => cells[entries[0]?.row ?? 0] === entries[0]?.node)?.heading ?? '';
  const hasGivenNames = areGivenNames(entries.map(({ name }) => name));
  const isNamed = ({ name }: ListEntry) => hasGivenNames && isPersonalName(name);
  // A gallery's painters are under `/artists/`, as a shop's bands are.
  const isMember = (one: ListEntry) => word?.topic === 'members' && isNamed(one);
  const isBare = (one: ListEntry) => one.leaves.length === 1 && isHere(one) && !isNamed(one);
  const isOverThings = ADDRESS_WORDS.means(wordsIn(nameHeading), 'thing') || isOrganisation(nameHeading);
  const usual = usualAddress(entries)?.pattern;
  const isImprint = count <= MAX_IMPRINT_RECORDS && !!entries[0]?.leaves.some(({ text }) => IMPRINT.test(text));
  const opening = region.records.slice(0, SAMPLE_SIZE).map(([node]) => doc.tree.leaves[node?.start ?? -1]);
  const rowLabels = new Set(opening.flatMap((leaf) => (leaf && !leaf.href && labelOf(leaf.text) ? leaf.text : [])));
  const isCard = (one: ListEntry) => hasOwnPage(signContext, one) && one.address?.subject !== 'person';
  const mayHaveBiographies = word !== null || (hasGivenNames && shareOf(entries, isCard) > 0.5);
  const areBlogs = isBlogroll(doc, region, word?.topic);
  const isThing = (one: ListEntry) =>
    word?.topic === 'blogroll'
      ? one.address !== null && isPieceOfSite(one.address)
      : one.address?.subject === 'thing' && !isLikeOwner(signContext, one) && !isMember(one);
  return [
    seen('wordy-heading', word ? ramp(otherWordsIn(word.saw, signContext), 0, 4) : 0, word ? [word.saw] : []),
    share('unlinked', (one) => !one.address && !holdsGivenName(one.name) && !isMember(one) && one.name),
    share('bare-links', (one) => isBare(one) && !(word && isHandle(one)) && one.name),
    seen('nameless', ramp(unnamed / Math.min(SAMPLE_SIZE, count), 0.1, 0.6)),
    seen('repeats', ramp(repeated.length / Math.max(1, entries.length), 0.05, 0.4), repeated),
    // A blog's name is often a phrase.
    share(
      'long-names',
      (one) => (isHere(one) ? one.name.length > 40 || isHeadline(one.name) : one.name.length > 60) && one.name,
    ),
    seen('long-texts', mayHaveBiographies ? ramp(longest, 400, 1_200) : ramp(longest, 80, 200)),
    share('other-subject', (entry) => otherSubjectOf(doc, entry, word !== null), !hasColumnNames),
    share('post-markup', (one) => postMarkupOf(one, signContext)),
    seen('in-menu', (zone === 'menu' || zone === 'footer' || isImprint) && !isHeaded),
    share(
      'menu-words',
      ({ name, address }) => (isMenuWord(name) || (isHere({ address }) && address?.ids.length === 0)) && name,
    ),
    share('thing-addresses', (one) => isThing(one) && one.address?.url),
    share('mixed-addresses', (one) => isHere(one) && one.address?.pattern !== usual && one.address?.url),
    seen('thing-column', isOverThings && !(word && hasGivenNames), [nameHeading]),
    // A blog may be called "The Night Shift" or "Our Kitchen".
    share(
      'organisations',
      ({ name, leaves }) => (isOrganisation(name) || leaves.slice(0, 1).some(isEmblem)) && name,
      !areBlogs,
    ),
    share(
      'prices',
      ({ leaves }) => leaves.find((leaf) => leaf.chars < 40 && PRICE.test(leaf.text))?.text,
      !hasColumnNames,
    ),
    seen('field-rows', rowLabels.size > 1 ? rowLabels.size / opening.length : 0, [...rowLabels]),
    share('in-sentences', sentenceAround),
    // Many people have one friend or two, and many a firm has two partners.
    seen('few-records', isPersonal(word?.topic) ? 0 : 1 - ramp(count, 1, word ? 3 : 5)),
  ];
}
