// Signs of a profile in what a site draws round a member, whatever her page says of her.

import type { ProfileSign } from '../../../model/pages/explanation.ts';
import { attributeOf } from '../../html/tree.ts';
import type { TagNode } from '../../records/tag-tree.ts';
import { namesOf } from '../../records/zones.ts';
import { type Seen, seen } from '../../weigh.ts';
import { PRICE } from '../lists/signs-against.ts';
import type { PageContext } from '../page/context.ts';
import type { PageDocument } from '../page/document.ts';
import { wordsIn } from '../vocabulary/phrase-table.ts';
import { isPersonal, MAX_LABEL_CHARS, PHRASES, TOPICS } from '../vocabulary/words.ts';

/** The owner's card stands near the top. */
const MAX_CARD_LEAVES = 200;
const COUNT = /^\(?\d[\d.,]*\s?[km]?\)?$/i;
const PROFILE_MARKUP = /profile?(?![a-z])|(?:user|member|person)[-_]?(?:page|info|header|details?|bio|stats)/i;
const MAX_BOX_DEPTH = 8;
const MIN_BOX_LEAVES = 4;

/** "12 followers", or "Friends" beside a number. */
function countedRelations({ tree }: PageDocument, labels: readonly LabelLeaf[]): Seen<ProfileSign> {
  const counts = new Map<string, string>();
  for (const { leaf, words } of labels) {
    const topic = TOPICS.meaningOf(words.filter((word) => !/^(?:\d+|[km数])$/.test(word)));
    const isCount = (at: number) => COUNT.test(tree.leaves[at]?.text ?? '');
    if (isPersonal(topic) && (/\d/.test(leaf.text) || isCount(leaf.start - 1) || isCount(leaf.end)))
      counts.set(topic, leaf.text);
  }
  return seen('contact-counts', Math.min(1, counts.size / 2), [...counts.values()]);
}

interface LabelLeaf {
  leaf: TagNode;
  words: string[];
}

/** The outermost boxes that the page's author called a profile. */
function profileBoxesIn(doc: PageDocument, node: TagNode, depth: number): TagNode[] {
  if (node.end - node.start < MIN_BOX_LEAVES || depth > MAX_BOX_DEPTH) return [];
  if (PROFILE_MARKUP.test(namesOf(node))) return doc.isChrome(node) ? [] : [node];
  return node.children.flatMap((child) => profileBoxesIn(doc, child, depth + 1));
}

/** A form to sign up or to get a new password, which sites keep at addresses like their members'. */
function accountForm({ doc, headings }: PageContext): Seen<ProfileSign> {
  const texts = headings.filter(({ slot }) => /^title|\/h1/.test(slot)).map(({ text }) => text);
  const said = texts.filter((text) => PHRASES.mentions(wordsIn(text), 'account'));
  const fills = (type: RegExp) =>
    doc.page.tagged('input').filter((input) => type.test(attributeOf(input, 'type') ?? 'text')).length;
  // Many sites have a small form to log in on every page.
  const isForm = fills(/password/i) > 1 && fills(/text|email/i) > 3;
  return seen('account-page', said.length > 0 ? 1 : Number(isForm) / 2, said);
}

export function frameSigns(context: PageContext, leaves: readonly TagNode[]): Seen<ProfileSign>[] {
  const { doc } = context;
  const labels = leaves
    .slice(0, MAX_CARD_LEAVES)
    .flatMap((leaf) => (leaf.text && leaf.text.length <= MAX_LABEL_CHARS ? { leaf, words: wordsIn(leaf.text) } : []));
  const buttons = labels.filter(({ words }) => PHRASES.means(words, 'contact')).map(({ leaf }) => leaf.text);
  // A card on each of many records is about many people.
  const isOnce = (texts: string[]) => new Set(texts).size > texts.length / 3;
  const boxes = profileBoxesIn(doc, doc.tree.root, 0).map((box) => namesOf(box).trim());
  // Goods are named after people too.
  const prices = labels.flatMap(({ leaf }) =>
    PRICE.test(leaf.text) && doc.zones.of(leaf) === 'main' ? leaf.text : [],
  );
  return [
    countedRelations(doc, labels),
    seen('contact-button', isOnce(buttons), buttons),
    seen('profile-markup', isOnce(boxes), boxes),
    accountForm(context),
    seen('price', prices.length > 0, prices),
  ];
}
