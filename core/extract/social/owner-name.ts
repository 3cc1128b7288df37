// The owner's name and nickname, from the places where a profile repeats them.

import { fold } from '../../greek/fold.ts';
import { type TagNode, wordsOf } from '../records/tag-tree.ts';
import { namesOf } from '../records/zones.ts';
import { nameIn } from '../site/headings.ts';
import type { LearnedSite } from '../site/learned-site.ts';
import { wordsIn } from './lexicon.ts';
import { isPlausibleName, MAX_NAME_CHARS } from './names.ts';
import type { OwnerClues } from './owner-clues.ts';
import { mainHeadingsOf, titlePartsOf } from './page-topic.ts';
import { lineOf, type Scene } from './scene.ts';
import type { Setting } from './setting.ts';
import { labelOf, PHRASES, TOPICS } from './words.ts';

const NAME_MARKUP =
  /(?:user|nick|screen|display|persona|profile|member|author|full|real)[-_ ]?name|(?<![a-z])fn(?![a-z])/i;
const REAL_NAME_MARKUP = /(?:real|full|display)[-_]?name/i;
const MAX_NAMING_LEAVES = 300;
const MIN_SURE_VOTES = 2.4;
const POSSESSIVE = /['’]s?(?:\s.*)?$|(?:さん|님)(?:[のを의].*)?$|的(?:个人|個人|主页|好友|关注|粉丝|空间|博客).*$/u;

export interface Naming {
  text: string;
  node: TagNode | null;
  /** The page gives it in more than one way. */
  isSure?: boolean;
}

/** "Viewing profile: Maria" and "Οι φίλοι της Μαρίας" without the words round the name. */
export function bareName(text: string): string {
  const visible = text.replace(/[\u200e\u200f]|\s*\([^()]*\)/g, '').trim();
  const isPossessive = /['’]s?\s|['’]s$|[\u3040-\u9fff\uac00-\ud7af]/.test(visible);
  const tokens = (isPossessive ? visible.replace(POSSESSIVE, '') : visible).split(/\s+/);
  const decorationIn = (some: string[]) => {
    const words = wordsIn(some.join(' '));
    const isKnown =
      PHRASES.means(words, 'profile') || PHRASES.means(words, 'filler') || TOPICS.meaningOf(words) !== null;
    return isKnown || /^[-–—:|/·•»]+$/.test(some.join(''));
  };
  for (let size = 3; size > 0; size--) {
    const isShorter = tokens.length >= size;
    if (isShorter && decorationIn(tokens.slice(0, size))) tokens.splice(0, size);
    else if (isShorter && decorationIn(tokens.slice(-size))) tokens.splice(-size);
    else continue;
    size = 4;
  }
  return tokens.join(' ').replace(/^@|[:,]$/g, '');
}

const keyOf = (text: string) => wordsIn(text).join('') || text;

/** "Profile of Maria" says whose it is, where "Maria" beside "Trails" leaves it open. */
function saysWhose(text: string): boolean {
  const words = wordsIn(text);
  return PHRASES.find(words, 'profile').some(({ start, end }) => start === 0 && (end > 1 || /:./.test(text)));
}

/** Each source votes for a name; the one that the page repeats in most ways wins. */
function displayName(
  { scene, clues }: Setting,
  site: LearnedSite,
  ownerKey: string,
  leaves: readonly TagNode[],
): Naming | null {
  const votes = new Map<string, Naming & { weights: Map<string, number> }>();
  const vote = (source: string, weight: number, written: string, node: TagNode | null) => {
    const text = bareName(written);
    if (!isPlausibleName(text) || labelOf(text) || site.isSiteText(text) || site.isSiteText(written)) return;
    const entry = votes.get(keyOf(text)) ?? { text, node, weights: new Map() };
    entry.node ??= node;
    entry.weights.set(source, Math.max(weight, entry.weights.get(source) ?? 0));
    votes.set(keyOf(text), entry);
  };
  const title = keyOf(scene.title);
  for (const [at, heading] of mainHeadingsOf(scene, ['h1', 'h2', 'h3']).slice(0, 8).entries()) {
    const weight = (heading.tag === 'h1' ? 2 : 1) - at / 20;
    const own = scene.tree.leaves.slice(heading.start, heading.end).filter(({ chars }) => chars > 0);
    vote('heading', weight, wordsOf(scene.tree, heading), heading);
    if (own.length > 1)
      for (const [nth, leaf] of own.entries()) vote('heading', weight - 0.1 * (nth + 1), leaf.text, leaf);
  }
  for (const part of titlePartsOf(scene)) {
    for (const piece of part.split(/:\s/)) vote('title', saysWhose(part) ? 2 : 1.2, piece, null);
  }
  for (const leaf of leaves.slice(0, MAX_NAMING_LEAVES)) {
    if (leaf.chars === 0 || leaf.chars > MAX_NAME_CHARS) continue;
    if (!leaf.href && saysWhose(leaf.text)) vote('phrase', 1.5, leaf.text, leaf);
    else if (!leaf.href && votes.has(keyOf(leaf.text))) vote('text', 0.5, leaf.text, leaf);
  }
  vote('meta', 0.5, scene.meta('og:title'), null);
  const marked = leaves.find((leaf) => leaf.chars > 0 && lineOf(leaf, 2).some((n) => NAME_MARKUP.test(namesOf(n))));
  if (marked) vote('markup', 1.5, marked.text, marked);
  for (const { leaf, address } of clues.links) if (address.url === ownerKey) vote('link', 1, leaf.text, leaf);
  const slug = keyOf(clues.identity?.raw.replace(/.*=/, '') ?? '');
  const siteNames = new Set(
    scene.links.flatMap(({ href, text }) =>
      href === `${scene.address.origin}/` && href !== ownerKey ? keyOf(text) : [],
    ),
  );
  const scoreOf = ([key, { weights }]: [string, { weights: Map<string, number> }]) =>
    [...weights.values()].reduce((sum, weight) => sum + weight, 0) +
    (key.length > 2 && (slug.includes(key) || (slug.length > 7 && key.endsWith(slug))) ? 1.5 : 0) +
    (!weights.has('title') && title.includes(key) ? 0.8 : 0) -
    (siteNames.has(key) ? 2 : 0);
  const [best] = [...votes].sort((a, b) => scoreOf(b) - scoreOf(a));
  return best ? { text: best[1].text, node: best[1].node, isSure: scoreOf(best) >= MIN_SURE_VOTES } : null;
}

/** The id in the address, where the page shows it too. */
function handleOf(scene: Scene, { identity }: OwnerClues, leaves: readonly TagNode[]): Naming | null {
  const id = identity?.id;
  if (!id || /^\d+$/.test(id)) return null;
  const isHandle = (text: string) => text.length <= id.length + 3 && fold(text).replace(/^[@(]+|\)$/g, '') === id;
  const node = leaves.find((leaf) => isHandle(leaf.text)) ?? null;
  const text = node?.text ?? scene.title.split(/[\s'’:,]+/).find(isHandle);
  return text ? { text: text.replace(/^[@(]+|\)$/g, ''), node } : null;
}

/** The name from the place where the site's other profiles show the text of the links to them. */
function learnedName({ headings }: Setting, site: LearnedSite, leaves: readonly TagNode[]): Naming | null {
  const naming = site.kind?.naming;
  const heading = headings.find(({ slot }) => slot === naming?.slot);
  const text = naming && heading && nameIn(heading.text, naming);
  if (!text || text.length > MAX_NAME_CHARS || site.isSiteText(text)) return null;
  return { text, node: leaves.find((leaf) => leaf.text === text) ?? null };
}

/** `leaves` are those that may speak of the owner. */
export function ownerNamesOf(setting: Setting, site: LearnedSite, ownerKey: string, leaves: readonly TagNode[]) {
  const { scene, clues } = setting;
  const learned = learnedName(setting, site, leaves);
  // Where the links to a kind of tab are known and it does not repeat them, its headings are about something else.
  const isSilent = learned !== null || (site.kind?.ownerStep && site.kind.role !== 'profile');
  const shown = isSilent ? null : displayName(setting, site, ownerKey, leaves);
  const realNode = leaves.find(
    (leaf) =>
      isPlausibleName(leaf.text) && leaf.chars > 0 && lineOf(leaf, 2).some((n) => REAL_NAME_MARKUP.test(namesOf(n))),
  );
  const real = realNode && !labelOf(realNode.text) ? { text: realNode.text, node: realNode } : null;
  return { learned, shown, real, handle: handleOf(scene, clues, leaves) };
}
