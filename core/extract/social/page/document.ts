import { siteOf } from '../../../url/site.ts';
import type { HtmlPage } from '../../html/page.ts';
import { collapseSpace, textOf } from '../../html/text.ts';
import { attributeOf } from '../../html/tree.ts';
import type { TagNode, TagTree } from '../../records/tag-tree.ts';
import { Zones } from '../../records/zones.ts';
import { type Address, AddressReader } from '../addresses/address.ts';

const MAX_TITLE_CHARS = 300;

export interface LinkLeaf extends TagNode {
  readonly href: string;
}

export function isWebLink(leaf: TagNode | null | undefined): leaf is LinkLeaf {
  return leaf?.href?.startsWith('http') ?? false;
}

/** One page as every social rule sees it. */
export class PageDocument {
  readonly page: HtmlPage;
  readonly tree: TagTree;
  readonly zones: Zones;
  readonly addresses = new AddressReader();
  readonly address: Address;
  readonly site: string;
  readonly title: string;
  readonly links: LinkLeaf[];
  readonly #metas = new Map<string, string>();

  constructor(page: HtmlPage, tree: TagTree) {
    this.page = page;
    this.tree = tree;
    this.zones = new Zones(tree);
    this.address = this.addresses.read(page.url);
    this.site = siteOf(page.url);
    this.links = tree.leaves.filter(isWebLink);
    const title = page.elements.find((element) => element.tagName === 'title');
    this.title = title ? textOf(title).slice(0, MAX_TITLE_CHARS) : '';
    for (const meta of page.tagged('meta')) {
      const name = attributeOf(meta, 'property') ?? attributeOf(meta, 'name');
      if (name) this.#metas.set(name.toLowerCase(), attributeOf(meta, 'content') ?? '');
    }
  }

  meta(name: string): string {
    return collapseSpace(this.#metas.get(name) ?? '');
  }

  placeOf(node: TagNode): number {
    return this.page.placeOf(node.element);
  }

  isOnSite({ host }: Address): boolean {
    return host === this.address.host || host === this.site || host.endsWith(`.${this.site}`);
  }

  /** Whether a node is part of the frame that a site draws round every page. */
  isChrome(node: TagNode): boolean {
    const zone = this.zones.of(node);
    return zone === 'menu' || zone === 'footer';
  }
}

/** A node and its nearest ancestors, innermost first. */
export function lineOf(node: TagNode, count: number): TagNode[] {
  const line: TagNode[] = [];
  for (let at: TagNode | null = node; at?.parent && line.length < count; at = at.parent) line.push(at);
  return line;
}
