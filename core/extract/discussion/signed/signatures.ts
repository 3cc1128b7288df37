// A signature is a link to a user with a timestamp after it.

import { type DateContext, findDate } from '../../dates/dates.ts';
import { isPlausibleName } from '../../social/vocabulary/names.ts';
import { type Line, type LineLink, wordsOfLink } from '../text-lines.ts';
import { type User, UserLinks, type WikiLink, wikiLinkOf } from './user-links.ts';

/** How far before its timestamp a signature's link may end. */
const REACH_CHARS = 100;
const STAMP_CHARS = 50;
/** With no zone to close it, a timestamp must all but end its line. */
const MAX_TRAILING_CHARS = 16;
const MAX_CLOCKS = 4;
const CLOCK = /\p{Nd}[:.h]\p{Nd}{2}(?!\p{Nd})/gu;
const YEAR = /\p{Nd}{4}/u;
const ZONE = /(?:\p{Nd}|min)[.\p{Cf} ]{1,3}\([^()]{2,8}\)/u;

export interface Signature {
  name: string;
  /** The account's name, where the signature shows another. */
  login: string;
  url: string;
  link: LineLink;
  date: string | null;
}

interface SignatureLine {
  line: Line;
  date: string | null;
  links: WikiLink[];
}

const wikiLinksIn = (links: readonly LineLink[], origin: string) =>
  links.flatMap((link) => wikiLinkOf(link, origin) ?? []);

/** The line's last: an earlier one is usually quoted. Its zone marks one even in a calendar that cannot be read. */
function stampOf(line: Line, origin: string, context: DateContext): SignatureLine | null {
  const { text, links } = line;
  const clocks = links.length > 0 ? [...text.matchAll(CLOCK)].slice(-MAX_CLOCKS) : [];
  for (const { index: clock } of clocks.reverse()) {
    // From the end of the link before it, so that no part of a name passes for a day.
    const from = Math.max(clock - STAMP_CHARS, links.findLast(({ end }) => end <= clock)?.end ?? 0);
    const written = text.slice(from, clock + STAMP_CHARS);
    if (!YEAR.test(written)) continue;
    const found = findDate(written, context);
    const endsLine = found?.iso?.includes('T') && text.length - from - found.end <= MAX_TRAILING_CHARS;
    if (!endsLine && !ZONE.test(text.slice(clock, clock + STAMP_CHARS))) continue;
    const start = from + (found?.start ?? 0);
    const near = links.filter(({ end }) => end <= start && end >= start - REACH_CHARS);
    return { line, date: found?.iso ?? null, links: wikiLinksIn(near, origin) };
  }
  return null;
}

/** A signature may show a nickname, or spread the name over several links. */
function shownName(line: Line, { name, ownLink }: User): string {
  if (!ownLink || line.links.some(({ start }) => start === ownLink.end)) return name;
  const shown = wordsOfLink(line, ownLink);
  return shown.length > 1 && isPlausibleName(shown) && /^[\p{L}\p{N}][^:]*$/u.test(shown) ? shown : name;
}

export class Signatures {
  readonly byLine = new Map<Line, Signature>();
  readonly #users: UserLinks;
  readonly #origin: string;

  constructor(lines: readonly Line[], pageUrl: string, context: DateContext) {
    this.#origin = `${new URL(pageUrl).origin}/`;
    const stamps = lines.flatMap((line) => stampOf(line, this.#origin, context) ?? []);
    this.#users = new UserLinks(stamps.map(({ links }) => links));
    for (const { line, date, links } of stamps) {
      const user = this.#users.userAmong(links);
      if (!user) continue;
      this.byLine.set(line, {
        name: shownName(line, user),
        login: user.name,
        url: user.url,
        link: user.first,
        date,
      });
    }
  }

  /** Those to whose pages a line links before its signature. */
  mentionsIn(line: Line): { login: string; url: string; link: LineLink }[] {
    const end = this.byLine.get(line)?.link.start ?? Infinity;
    return wikiLinksIn(line.links, this.#origin).flatMap((one) => {
      const user = one.link.start < end && this.#users.isOwnPage(one) ? this.#users.userAmong([one]) : null;
      return user ? [{ login: user.name, url: user.url, link: one.link }] : [];
    });
  }
}
