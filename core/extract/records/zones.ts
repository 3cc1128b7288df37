import { attributeOf } from '../html/tree.ts';
import type { TagNode, TagTree } from './tag-tree.ts';

/** The part of a page's layout that a node stands in. */
export type Zone = 'main' | 'side' | 'menu' | 'footer';

const MENU = /nav(?!y)|menu|breadcrumb|pagina|pager|dropdown|toolbar|(?<![a-z])tabs(?![a-z])/i;
const SIDEBAR = /side-?_?bar|widget[-_]?area/i;
const SIDE = /aside|(?<![a-z])side(?![a-z])|secondary|complementary/i;
/** `with-sidebar` is said of what stands beside one. */
const BESIDE = / (?:with|without|has|no)[-_]\S+/g;
const WIDGET = /widget/i;
/** A box has a footer too, which is as much the page's content as the box is. */
const FOOTER = /(?<!(?:section|card|panel|box|block|table)[-_]?)footer|contentinfo/i;
const CONTENT = / (?:site|main|page)[-_]?content(?: |$)/i;
/** A class such as `has-sidebar` describes the whole page, and not a part of it. */
const MAX_PART_SHARE = 0.7;
const MIN_MENU_LINK_SHARE = 0.75;
const MAX_LEVELS_TO_HEADING = 3;
const MAX_LEVELS_TO_CONTENT = 3;

/** What the page's author called an element. */
export function namesOf({ element }: TagNode): string {
  let names = '';
  for (const { name, value } of element.attrs) if (name === 'class' || name === 'id') names += ` ${value}`;
  return names;
}

function holdsMainHeading(node: TagNode, levels: number): boolean {
  return (
    node.tag === 'h1' || (levels > 0 && node.children.slice(0, 2).some((one) => holdsMainHeading(one, levels - 1)))
  );
}

/** Page builders call the page's content a widget too. It is then much of `<main>`, or opens with the main heading. */
function isContent(node: TagNode): boolean {
  let main = node.parent;
  while (main && main.tag !== 'main') main = main.parent;
  return main ? node.chars > main.chars / 3 : holdsMainHeading(node, MAX_LEVELS_TO_HEADING);
}

/** The wrappers of a page's content are named for its layout, as in `with-menu` and `sidebar-left`. */
function wrapsContent(node: TagNode, levels: number): boolean {
  const isContentBox = (child: TagNode) =>
    child.tag === 'main' || attributeOf(child.element, 'id') === 'main' || CONTENT.test(namesOf(child));
  return node.children.some((child) => isContentBox(child) || (levels > 1 && wrapsContent(child, levels - 1)));
}

/** A `<nav>` may be left open, or hold a page's cards. It then has most of the page's words, and they are no links. */
function isMisnamed({ root }: TagTree, { chars, linkChars }: TagNode): boolean {
  return chars > root.chars / 2 && linkChars < MIN_MENU_LINK_SHARE * chars;
}

function ownZone(tree: TagTree, node: TagNode): Zone {
  if (node.tag === 'nav') return isMisnamed(tree, node) ? 'main' : 'menu';
  if (node.tag === 'footer') return 'footer';
  if (node.tag === 'aside') return 'side';
  if (node.element.attrs.length === 0 || node.chars > MAX_PART_SHARE * tree.root.chars) return 'main';
  const zone = namedZone(node);
  return zone === 'main' || wrapsContent(node, MAX_LEVELS_TO_CONTENT) ? 'main' : zone;
}

function namedZone(node: TagNode): Zone {
  const names = `${namesOf(node).replace(BESIDE, '')} ${attributeOf(node.element, 'role') ?? ''}`;
  if (node.linkChars >= MIN_MENU_LINK_SHARE * node.chars && node.chars > 0 && MENU.test(names)) return 'menu';
  if (FOOTER.test(names)) return 'footer';
  if (WIDGET.test(names) && !SIDEBAR.test(names)) return isContent(node) ? 'main' : 'side';
  return SIDEBAR.test(names) || SIDE.test(names) ? 'side' : 'main';
}

export class Zones {
  readonly #tree: TagTree;
  readonly #known = new Map<TagNode, Zone>();

  constructor(tree: TagTree) {
    this.#tree = tree;
  }

  of(node: TagNode): Zone {
    if (!node.parent) return 'main';
    let zone = this.#known.get(node);
    if (!zone) {
      const around = this.of(node.parent);
      const own = around === 'menu' || around === 'footer' ? 'main' : ownZone(this.#tree, node);
      zone = own === 'main' ? around : own;
      this.#known.set(node, zone);
    }
    return zone;
  }
}
