// The parts of a page that may speak of its owner.

import { attributeOf, type Element, parentOf } from '../../html/tree.ts';
import type { TagNode } from '../../records/tag-tree.ts';
import { partsOfTitle } from '../../site/headings.ts';
import { fieldsAmong, type ProfileField } from '../fields/fields.ts';
import type { ListCandidate } from '../lists/candidates.ts';
import type { ListFinder } from '../lists/list-finder.ts';
import type { PageContext } from '../page/context.ts';
import type { PageDocument } from '../page/document.ts';
import { isPersonalName, TITLES } from '../vocabulary/names.ts';

/** A profile says who it is about near its top. */
const MAX_PROFILE_LEAVES = 1_500;
/** Some sites wrap the whole of every page in one form. */
const MAX_LOGIN_LEAVES = 30;
const MAX_PASSWORDS = 10;

function formAround(element: Element | null): Element | null {
  return !element || element.tagName === 'form' ? element : formAround(parentOf(element));
}

/** "Username" there is not the owner's. */
function loginFormsOf({ page, tree }: PageDocument): TagNode[] {
  const passwords = page.tagged('input').filter((input) => attributeOf(input, 'type') === 'password');
  const forms = passwords.slice(0, MAX_PASSWORDS).map(formAround);
  const within = (node: TagNode): TagNode[] => (forms.includes(node.element) ? [node] : node.children.flatMap(within));
  // A form to sign up is long, and asks for the password twice.
  const isLogin = ({ start, end, element }: TagNode) =>
    end - start <= MAX_LOGIN_LEAVES || forms.indexOf(element) < forms.lastIndexOf(element);
  return forms.length > 0 ? within(tree.root).filter(isLogin) : [];
}

/** Leaves out menus, login forms, and the records that link other people: their friends, and the authors of comments. */
function ownLeavesOf({ doc, clues }: PageContext, finder: ListFinder, people: ListCandidate[]): TagNode[] {
  const isOthers = new Uint8Array(doc.tree.leaves.length);
  const linksSomebody = ({ start, end }: TagNode) =>
    doc.tree.leaves.slice(start, end).some(({ href }) => {
      const address = href?.startsWith('http') ? doc.addresses.read(href) : null;
      return address?.subject === 'person' && doc.isOnSite(address) && !address.ids.includes(clues.identity?.id ?? '');
    });
  for (const candidate of finder.candidates) {
    const nodes = candidate.region.records.flat();
    const areOthers = people.includes(candidate) || (nodes.length > 2 && nodes.slice(0, 3).every(linksSomebody));
    if (areOthers) for (const { start, end } of nodes) isOthers.fill(1, start, end);
  }
  for (const { start, end } of loginFormsOf(doc)) isOthers.fill(1, start, end);
  const leaves = doc.tree.leaves.filter((leaf) => !isOthers[leaf.start] && !doc.isChrome(leaf.parent ?? leaf));
  return leaves.slice(0, MAX_PROFILE_LEAVES);
}

export interface OwnPart {
  /** False where the address is that of a thread, an article or a product, and no name heads the page or a portrait. */
  mayBeOwned: boolean;
  readonly leaves: TagNode[];
  /** The labelled values among the leaves. */
  readonly fields: ProfileField[];
}

/** Most pages are nobody's, so the leaves and fields are worked out only when asked for. */
export function ownPartOf(context: PageContext, finder: ListFinder, people: ListCandidate[]): OwnPart {
  const { doc, clues, headings } = context;
  const isNamed = () =>
    headings.some(({ slot, text }) => /^title|\/h1/.test(slot) && partsOfTitle(text).some(isPersonalName)) ||
    doc.tree.leaves.some(({ tag, text, href }) => tag === 'img' && !href && TITLES.test(text) && isPersonalName(text));
  let leaves: TagNode[] | undefined;
  let fields: ProfileField[] | undefined;
  return {
    mayBeOwned:
      !context.isDiscussion && ((clues.stripped.subject !== 'thing' && doc.address.subject !== 'thing') || isNamed()),
    get leaves() {
      leaves ??= ownLeavesOf(context, finder, people);
      return leaves;
    },
    get fields() {
      fields ??= fieldsAmong(doc, this.leaves);
      return fields;
    },
  };
}
