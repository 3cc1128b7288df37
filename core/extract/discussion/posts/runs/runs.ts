// All the runs of records on a page that might be posts, and the choice among them.

import { distinctBy, groupBy } from '../../../join.ts';
import { isHeadingTag } from '../../../records/headings.ts';
import type { TagNode } from '../../../records/tag-tree.ts';
import { NOTHING_LEARNED } from '../../../site/learned-site.ts';
import { shareOf } from '../../../social/lists/sample.ts';
import { lineOf, type PageDocument } from '../../../social/page/document.ts';
import type { Seen } from '../../../weigh.ts';
import { looksLikeProfile } from '../authors/profile-links.ts';
import { nameIn } from '../authors/written-name.ts';
import { isInlineNode, recordOf } from '../parts/cells.ts';
import { MARK, marksOfNode, numberingOf, stepOf } from '../parts/marks.ts';
import { isPostDate, type Stamp } from '../parts/stamps.ts';
import { kindOfAddress } from '../thread-address.ts';
import { above, type Cores, coresAround, stepsRound } from './cores.ts';
import { type Draft, type PostRun, runOf } from './drafts.ts';
import { recordsAround } from './grow.ts';
import { loneRun, soleRun } from './lone.ts';
import { repliesIn } from './replies.ts';
import { hasPermalink, isLoose, type PostSign, signsOf, weighRun } from './signs.ts';

const MAX_RUNS = 16;
/** On a very long page, each record is read in no more than so many runs. */
const MAX_READINGS = 2;
const SPARE_RECORDS = 1_000;
const MAX_LONE_STAMPS = 12;
/** A date in a list of so many, posts or not, is no lone post's. */
const MIN_REPEATS = 4;
const MEMBER_LEAVES = 3;
const MAX_HEADER_LEAVES = 40;
const MAX_NAME_CHARS = 60;
const MAX_OPENING_LEVELS = 4;
/** Less than this beside a date and a name leaves no room for words. */
const MIN_RECORD_CHARS = 20;
/** What such a run covers needs no other reading. */
const SURE_PROBABILITY = 0.9;
const MAX_DROPPED = 0.25;

export interface RunCandidate extends PostRun {
  signs: Seen<PostSign>[];
}

/** A few dates that stand beside members are no list, though a box of facts may write its own dates as they are. */
function repeatedAmong(doc: PageDocument, dates: readonly TagNode[]): readonly TagNode[] {
  if (dates.length < MIN_REPEATS) return [];
  const isBesideMember = ({ start, end }: TagNode) =>
    doc.tree.leaves
      .slice(Math.max(0, start - MEMBER_LEAVES), end + MEMBER_LEAVES)
      .some((leaf) => looksLikeProfile(doc, leaf));
  const others = dates.filter((date) => !isBesideMember(date));
  return dates.length - others.length < MIN_REPEATS ? others : dates;
}

const spansOf = ({ nodes }: Cores) => nodes.map(({ start, end }) => `${start}-${end}`).join();

export class RunFinder {
  readonly #doc: PageDocument;
  readonly #stamps: Stamp[];
  readonly byLeaf: Map<number, Stamp>;

  constructor(doc: PageDocument, stamps: Stamp[]) {
    this.#doc = doc;
    this.#stamps = stamps.filter(
      (stamp) => isPostDate(stamp) && doc.zones.of(stamp.node.parent ?? stamp.node) !== 'menu',
    );
    this.byLeaf = new Map(stamps.map((stamp) => [stamp.shown ? stamp.node.start : stamp.node.end - 1, stamp]));
  }

  #isPeer(node: TagNode, core: TagNode): boolean {
    if (node === core || node.tag !== core.tag || node.tag === 'tr') return false;
    // A pingback has no date to be found by.
    if (marksOfNode(node) & MARK.event) return true;
    // A day's later comments may show only their time.
    if (node.tag === 'li' && numberingOf(node) && numberingOf(node) === numberingOf(core)) return true;
    if (!stepOf(core).includes('.') || stepOf(node) !== stepOf(core)) return false;
    const firstDateIn = ({ start, end }: TagNode) => {
      for (let at = start; at < Math.min(end, start + MAX_HEADER_LEAVES); at++)
        if (isPostDate(this.byLeaf.get(at) ?? null)) return stepsRound(this.#doc.tree.leaves[at]);
      return null;
    };
    const steps = firstDateIn(node);
    return steps !== null && steps === firstDateIn(core);
  }

  #read({ nodes: cores, strays }: Cores, sure: readonly Draft[]): PostRun | null {
    // Where the cores are only some of the posts, the others are no part of their records.
    const grown = recordsAround(cores).map((nodes, at) =>
      nodes.filter((node) => !this.#isPeer(node, cores[at] ?? node)),
    );
    if (shareOf(grown, (nodes) => nodes.reduce((sum, { chars }) => sum + chars, 0) > MIN_RECORD_CHARS) < 0.5)
      return null;
    // Posts that are known already may stand in these records, as comments do in answers.
    const own = new Set(cores);
    const nested = sure.flatMap(({ record }) => (own.has(record.core) ? [] : record.nodes));
    const taken = new Set([...grown.flat(), ...nested]);
    const records = cores.map((core, at) => recordOf(core, grown[at] ?? [core], this.byLeaf, taken));
    return runOf(this.#doc, records, strays);
  }

  get hasDates(): boolean {
    return this.#stamps.length > 0;
  }

  /** The page's only post, if it has one in any of these layouts. */
  sole(layouts: readonly string[]): RunCandidate | null {
    const alone = [...groupBy(this.#stamps, ({ node }) => [stepsRound(node)]).values()].filter(
      ({ length }) => length < MIN_REPEATS,
    );
    for (const stamp of alone.flat().slice(0, MAX_LONE_STAMPS)) {
      const run = soleRun(this.#doc, this.byLeaf, stamp, layouts);
      if (run) return { ...run, signs: [] };
    }
    return null;
  }

  /** `used` holds the leaves of the posts that are known. */
  repliesIn(posts: readonly Draft[], used: ReadonlySet<number>): RunCandidate[] {
    return repliesIn(this.#doc, this.byLeaf, posts, used).map((run) => ({
      ...run,
      signs: signsOf(this.#doc, run),
    }));
  }

  stampsBefore(start: number): Stamp[] {
    return this.#stamps.filter(({ node }) => node.end <= start);
  }

  /** Runs round dates first. Those round names serve where dates are missing, or in a form that is not known. */
  candidates(): RunCandidate[] {
    const doc = this.#doc;
    const found: RunCandidate[] = [];
    const sure: Draft[] = [];
    /** For each date of a post, the length of its run. */
    const lengths = new Uint32Array(doc.tree.leaves.length);
    const isSure = new Uint8Array(doc.tree.leaves.length);
    const add = (run: PostRun | null) => {
      if (!run) return;
      const signs = signsOf(doc, run);
      found.push({ ...run, signs });
      if (run.dropped > MAX_DROPPED || isLoose(run)) return;
      const { probability } = weighRun(run, signs, NOTHING_LEARNED);
      for (const draft of run.drafts) {
        const spent = probability < 1 - SURE_PROBABILITY ? draft.record.cells : [draft.dated, draft.author?.cell];
        for (const cell of spent) if (cell) lengths[(cell.stamp?.node ?? cell.leaf).start] ||= run.drafts.length;
        if (probability < SURE_PROBABILITY) continue;
        sure.push(draft);
        // Comments under its words are posts of another run.
        const end = draft.words.leaves.at(-1)?.start ?? draft.record.end;
        for (const { leaf, within } of draft.record.cells)
          if (leaf.start <= end || !(within & MARK.comment)) isSure[leaf.start] = 1;
      }
    };
    const repeated = new Set<TagNode>();
    const read = new Set<string>();
    const addAround = (anchors: TagNode[]) => {
      const lists = coresAround(anchors).sort((one, other) => other.nodes.length - one.nodes.length);
      for (const list of lists) for (const node of repeatedAmong(doc, list.anchors)) repeated.add(node);
      const distinct = distinctBy(lists, spansOf).filter((cores) => !read.has(spansOf(cores)));
      let room = MAX_READINGS * anchors.length + SPARE_RECORDS;
      for (const cores of distinct.slice(0, MAX_RUNS)) {
        const { length } = cores.nodes;
        // The sections of a list, such as the announcements above a forum's topics, are no records.
        const isSection = cores.anchors.every(({ start }) => (lengths[start] ?? 0) > 2 * length);
        const isRead = cores.anchors.every(({ start }) => isSure[start]) && length <= sure.length;
        if (isSection || isRead || length > room) continue;
        room -= length;
        read.add(spansOf(cores));
        add(this.#read(cores, sure));
      }
    };
    addAround(this.#stamps.map(({ node }) => node));
    const steps = new Set(sure.flatMap(({ author }) => (author ? stepAbove(author.cell.leaf) : [])));

    const isName = (leaf: TagNode) => {
      if (leaf.chars === 0 || leaf.chars > MAX_NAME_CHARS) return false;
      return steps.size > 0
        ? steps.has(stepAbove(leaf))
        : looksLikeProfile(doc, leaf) ||
            lineOf(leaf, 2).some((node) => marksOfNode(node) & MARK.author) ||
            opensComment(doc, leaf) ||
            isByline(leaf);
    };
    const others = doc.tree.leaves.filter((leaf) => !isSure[leaf.start] && isName(leaf));
    const known = sure.flatMap(({ author }) => author?.cell.leaf ?? []);
    if (others.length > 0) addAround(known.length > 0 ? [...others, ...known] : others.map(withWrappers));
    const lists = found.filter(({ drafts }) => drafts.length > 1 && drafts.every(({ dated }) => dated));
    const listed = new Set(
      lists.flatMap(({ drafts }) =>
        drafts.flatMap(({ dated, words }) => [dated?.leaf, ...(drafts.length > 2 ? words.leaves : [])]),
      ),
    );
    const alone =
      sure.length > 0
        ? []
        : this.#stamps.filter(({ node }) => !repeated.has(node) && !listed.has(doc.tree.leaves[node.end - 1]));
    const lones = alone.slice(0, MAX_LONE_STAMPS).flatMap((stamp) => loneRun(doc, this.byLeaf, stamp) ?? []);
    for (const run of lones)
      if (
        !lones.some((other) => swallows(run, other)) &&
        ![...found, ...lones].some((other) => isArticleOf(doc, run, other))
      )
        add(run);
    const lone = found.flatMap(({ drafts }) => (drafts.length === 1 ? drafts : []));
    return found.map((run) =>
      lone.some((other) => run.drafts.every((draft) => answers(draft, other)))
        ? { ...run, signs: run.signs.filter(({ code }) => code !== 'alone') }
        : run,
    );
  }
}

/** A post with hardly any words may take the only reply for them. */
function swallows({ layout, drafts: [outer] }: PostRun, { layout: other, drafts: [inner] }: PostRun): boolean {
  return layout === other && outer !== inner && Boolean(inner?.dated && outer?.words.leaves.includes(inner.dated.leaf));
}

/** An article may hold its comments, which do not reply to it as they do to one another. */
function isArticleOf(doc: PageDocument, { drafts: [outer] }: PostRun, { drafts }: PostRun): boolean {
  if (!outer || doc.address.subject === 'person' || kindOfAddress(doc) !== null) return false;
  const { start, end, core } = outer.record;
  const isComment = (node: TagNode) => (marksOfNode(node) & MARK.comment) !== 0;
  const isHeld = ({ record }: Draft) => start < record.start && record.end <= end && isComment(record.core);
  return !isComment(core) && drafts.every(isHeld);
}

/** A question and its only answer differ in markup, but the answer is not alone: a member's earlier post is above it. */
function answers(draft: Draft, above: Draft): boolean {
  const [time, earlier] = [draft, above].map(({ dated, author }) => author?.isProfile && dated?.stamp?.date.iso);
  const isNumbered = hasPermalink(draft) || draft.numbers.length > 0;
  return Boolean(time && earlier && earlier <= time) && above.record.end <= draft.record.start && isNumbered;
}

/** A comment with no date, and a name that nothing marks, still begins with that name or with a portrait and it. */
function opensComment({ tree }: PageDocument, leaf: TagNode): boolean {
  const start = tree.leaves[leaf.start - 1]?.chars === 0 ? leaf.start - 1 : leaf.start;
  return lineOf(withWrappers(leaf), MAX_OPENING_LEVELS).some(
    (node) => node.start >= start && node.end > leaf.end && marksOfNode(node) & MARK.comment,
  );
}

/** A member's name stands in a link, where a guest's has a `<span>`. */
function withWrappers(node: TagNode): TagNode {
  const { parent } = node;
  return parent?.children.length === 1 && isInlineNode(parent) ? withWrappers(parent) : node;
}

/** A heading such as "Maria commented:". */
function isByline({ text, parent, chars }: TagNode): boolean {
  return parent?.chars === chars && isHeadingTag(parent.tag) && nameIn(text)?.isCredited === true;
}

function stepAbove(leaf: TagNode): string {
  const parent = above(leaf) ?? leaf;
  return `${stepOf(leaf)}<${stepOf(parent)}<${stepOf(above(parent) ?? parent)}`;
}
