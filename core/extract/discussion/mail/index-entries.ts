// The entries of an index of mails, and which stands under which.

import { pageOfAddress } from '../../../url/normalise.ts';
import { type DateContext, findDate } from '../../dates/dates.ts';
import { type Element, isElement, parentOf } from '../../html/tree.ts';
import { groupBy } from '../../join.ts';
import { type Line, wordsOfLink } from '../text-lines.ts';
import { shapeOf } from './archive-links.ts';
import { type Sender, senderIn } from './sender.ts';
import { fieldOf } from './words.ts';

/** Archives stop indenting at about this depth, and show all deeper replies side by side. */
const LEAST_CAPPED_DEPTH = 3;
const MAX_BYLINE_CHARS = 200;
/** An index that leaves the year out means its own, and not the capture's. */
const HAS_YEAR = /\d{4}|\d[./-]\d\d?[./-]\d/;

export interface IndexEntry {
  line: Line;
  url: string;
  subject: string;
  sender: Sender | null;
  date: string | null;
  /** The first entry of its thread, or null if it is that itself. */
  root: IndexEntry | null;
  parent: IndexEntry | null;
  /** How many entries it stands under. */
  depth: number;
}

function bylineOf(text: string, context: DateContext): Pick<IndexEntry, 'sender' | 'date'> {
  const date = text.length < MAX_BYLINE_CHARS && /\d/.test(text) ? findDate(text, context) : null;
  const parts = date ? [text.slice(0, date.start), text.slice(date.end).replace(/^[^\s]*\)/, '')] : [text];
  const name = parts.find((part) => /\p{L}/u.test(part)) ?? '';
  return {
    sender: senderIn(name.replace(/^[\s,-]*(?:by |from:? )?| on $/gi, '')),
    date: HAS_YEAR.test(text) ? (date?.iso ?? null) : null,
  };
}

/** The lines of list items that link to the commonest shape of address. */
export function entriesOf(lines: readonly Line[], pageUrl: string, context: DateContext): IndexEntry[] {
  const linked = lines.flatMap((line, at) => {
    const link = line.item && line.item !== lines[at - 1]?.item ? line.links.find(({ url }) => url) : null;
    const url = link?.url && pageOfAddress(link.url);
    return link && url && url !== pageUrl && /\d/.test(url) ? [{ line, at, link, url }] : [];
  });
  const groups = [...groupBy(linked, ({ url }) => [shapeOf(url)]).values()];
  const most = groups.reduce((best, group) => (group.length > best.length ? group : best), []);
  return most.map(({ line, at, link, url }) => {
    const below = lines[at + 1];
    const byline =
      line.text.slice(link.end) ||
      line.text.slice(0, link.start) ||
      (below && (below.item === line.item || fieldOf(below.text)) ? below.text : '');
    return {
      line,
      url,
      subject: wordsOfLink(line, link),
      ...bylineOf(byline, context),
      root: null,
      parent: null,
      depth: 0,
    };
  });
}

/** The longest word of the comment before an item, where archives note the whole path to a reply. */
function notedPaths(entries: readonly IndexEntry[]): Map<Element, string> {
  const paths = new Map<Element, string>();
  const lists = new Set(entries.flatMap(({ line }) => (line.item && parentOf(line.item)) ?? []));
  for (const list of lists) {
    let note = '';
    const visit = (parent: Element) => {
      for (const node of parent.childNodes) {
        if ('data' in node)
          note = node.data.split(' ').reduce((long, word) => (word.length > long.length ? word : long));
        else if (parent === list && isElement(node)) {
          paths.set(node, note);
          note = '';
          // An item that is never closed holds the next one's comment.
          visit(node);
        }
      }
    };
    visit(list);
  }
  return paths;
}

/** Fills in each entry's root, parent and depth. */
export function nest(entries: readonly IndexEntry[], lines: readonly Line[]): void {
  const entryOf = new Map(entries.map((entry) => [entry.line, entry]));
  const open: { listDepth: number; entry: IndexEntry | undefined }[] = [];
  for (const line of lines) {
    while ((open.at(-1)?.listDepth ?? -1) > line.listDepth) open.pop();
    const entry = entryOf.get(line);
    if (open.at(-1)?.listDepth === line.listDepth) {
      if (!entry && open.at(-1)?.entry?.line.item === line.item) continue;
      open.pop();
    }
    const above = open.at(-1);
    const inThread = open.findLast((one) => one.entry)?.entry;
    if (entry && inThread)
      Object.assign(entry, {
        root: inThread.root ?? inThread,
        parent: above?.entry ?? null,
        depth: inThread.depth + 1,
      });
    // An item with no link stands for a mail that is missing.
    open.push({ listDepth: line.listDepth, entry });
  }

  const deepest = entries.reduce((most, { depth }) => Math.max(most, depth), LEAST_CAPPED_DEPTH);
  const paths = notedPaths(entries);
  const byPath = new Map<string, IndexEntry>();
  for (const [at, entry] of entries.entries()) {
    const path = (entry.line.item && paths.get(entry.line.item)) ?? '';
    if (path) byPath.set(path, entry);
    if (entry.depth < deepest || entries[at - 1] === entry.parent) continue;
    const noted = byPath.get(path.slice(0, path.lastIndexOf(path.slice(-1), path.length - 2) + 1));
    entry.parent = noted?.root === entry.root || noted === entry.root ? (noted ?? null) : null;
  }
}
