import type { OwnerFinding } from '../../../model/pages/explanation.ts';
import { homeOf } from '../../declared/home.ts';
import type { PageDocument } from '../page/document.ts';

/** The owner of a whole site, or of a `~folder` or blog on it. */
export function siteOwnerOf({ page, address }: PageDocument): OwnerFinding {
  const home = homeOf(page);
  const folder = /^[^?]*?\/(?:~|%7E)[^/?]+\/?/.exec(page.url)?.[0] ?? `${address.origin}/`;
  const key = home === page.url ? folder : home;
  return { key, source: 'site', saw: key, place: null };
}

/** Whether two hosts are accounts of one service, as `maria.example.org` and `nikos.example.org` are. */
export function areSiblingHosts(one: string, other: string): boolean {
  const parentOf = (host: string) => host.slice(host.indexOf('.'));
  return one !== other && one.split('.').length > 2 && parentOf(one) === parentOf(other) && !/\.com?\.\w\w$/.test(one);
}
