// A signature is a link to a user with a timestamp after it.

import { type DateSetting, findDate } from '../../dates/dates.ts';
import { isPlausibleName } from '../../social/names.ts';
import { type Line, type LineLink, wordsOfLink } from '../text-lines.ts';
import { UserLinks, type WikiLink, wikiLinkOf } from './user-links.ts';

/** How far before its timestamp a signature's link may end. */
const REACH_CHARS = 100;
const STAMP_CHARS = 50;
/** With no zone to close it, a timestamp must all but end its line. */
const MAX_TRAILING_CHARS = 16;
const CLOCK = /\d:\d\d/g;
const ZONE = /^ ?\([^()]{1,8}\)/;

export interface Signature {
  name: string;
  /** The account's name, where the signature shows another. */
  login: string;
  url: string;
  link: LineLink;
  date: string;
}

interface Stamp {
  line: Line;
  date: string;
  links: WikiLink[];
}

const wikiLinksIn = (links: readonly LineLink[], origin: string) =>
  links.flatMap((link) => wikiLinkOf(link, origin) ?? []);

/** The line's last: an earlier one is usually quoted. */
function stampOf(line: Line, origin: string, setting: DateSetting): Stamp | null {
  const { text } = line;
  const clock = line.links.length > 0 ? [...text.matchAll(CLOCK)].at(-1)?.index : undefined;
  if (clock === undefined) return null;
  // From the end of the link before it, so that no part of a name passes for a day.
  const from = Math.max(clock - STAMP_CHARS, line.links.findLast(({ end }) => end <= clock)?.end ?? 0);
  const found = findDate(text.slice(from, clock + STAMP_CHARS), setting);
  if (!found?.iso?.includes('T')) return null;
  const [start, after] = [from + found.start, text.slice(from + found.end)];
  if (!ZONE.test(after) && after.length > MAX_TRAILING_CHARS) return null;
  const near = line.links.filter(({ end }) => end <= start && end >= start - REACH_CHARS);
  return { line, date: found.iso, links: wikiLinksIn(near, origin) };
}

export class Signatures {
  readonly byLine = new Map<Line, Signature>();
  readonly #users: UserLinks;
  readonly #origin: string;

  constructor(lines: readonly Line[], pageUrl: string, setting: DateSetting) {
    this.#origin = `${new URL(pageUrl).origin}/`;
    const stamps = lines.flatMap((line) => stampOf(line, this.#origin, setting) ?? []);
    this.#users = new UserLinks(stamps.map(({ links }) => links));
    for (const { line, date, links } of stamps) {
      const user = this.#users.userAmong(links);
      if (!user) continue;
      const shown = user.ownLink ? wordsOfLink(line, user.ownLink) : '';
      // A decorated signature may spread the name over several links.
      const isWhole =
        shown.length > 1 &&
        isPlausibleName(shown) &&
        /^[\p{L}\p{N}][^:]*$/u.test(shown) &&
        !user.name.toLowerCase().includes(shown.toLowerCase());
      this.byLine.set(line, {
        name: isWhole ? shown : user.name,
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
