// A cluttered site's pages, each marked with what it is for, and the markup that the sites share.

import { each, link } from '../../../resources/sample/web/markup.ts';
import type { InventedMember } from './community.ts';

/** A crawl that knew the site would ask for all but the clutter. */
type PagePurpose = 'discussion' | 'needed' | 'clutter';

export type SitePage = { purpose: PagePurpose } & ({ html: string } | { location: string });

export class Site {
  /** By path and query. */
  readonly pages = new Map<string, SitePage>();
  readonly #menu: string;

  constructor(menu: Record<string, string>) {
    this.#menu = links(menu);
  }

  add(purpose: PagePurpose, path: string, title: string, main: string): void {
    const html = `<!DOCTYPE html><html lang="en"><head><meta charset="utf-8"><title>${title} - Hill Walkers</title></head>
<body><header><nav>${this.#menu}</nav></header><main><h1>${title}</h1>${main}</main>
<footer>An invented site, on which nobody is real.</footer></body></html>`;
    this.pages.set(path, { purpose, html });
  }

  redirect(path: string, location: string): void {
    this.pages.set(path, { purpose: 'clutter', location });
  }

  login(path: string): void {
    const form = '<form method="post"><input name="username"><input type="password" name="password"></form>';
    this.add('clutter', path, 'Log in', `<p>You must be logged in to do that.</p>${form}`);
  }

  /** Ten years of empty months, each with a link to its neighbours. */
  calendar(pathOf: (year: number, month: number) => string): void {
    const at = (months: number) => pathOf(Math.floor(months / 12), (months % 12) + 1);
    for (let months = 2015 * 12; months < 2025 * 12; months++) {
      const around = links({ Previous: at(months - 1), Next: at(months + 1) });
      this.add('clutter', at(months), 'Calendar', `<p>No events</p>${around}`);
    }
  }
}

export function links(pathOfLabel: Record<string, string>): string {
  return each(Object.entries(pathOfLabel), ([label, path]) => link(path, label));
}

export function pager(count: number, pathOf: (page: number) => string): string {
  const numbers = Array.from({ length: count }, (_, page) => link(pathOf(page), String(page + 1)));
  return count > 1 ? `<div class="pagination">${numbers.join(' ')}</div>` : '';
}

export function time(date: Date): string {
  return `<time datetime="${date.toISOString()}">${date.toUTCString().slice(5, 22)}</time>`;
}

export function details({ id }: InventedMember): string {
  return `<dl><dt>Joined:</dt><dd>${(id % 27) + 1} March 2018</dd><dt>Location:</dt><dd>Village ${id}</dd></dl>`;
}
