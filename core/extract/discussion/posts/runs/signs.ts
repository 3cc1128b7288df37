// The graded signs by which a run of records is judged to be posts.

import weights from '../../../../../resources/weights/posts.json' with { type: 'json' };
import type { Weighing } from '../../../../model/pages/signs.ts';
import { pageOfAddress } from '../../../../url/normalise.ts';
import { attributeOf } from '../../../html/tree.ts';
import type { TagNode } from '../../../records/tag-tree.ts';
import { namesOf } from '../../../records/zones.ts';
import type { LearnedSite } from '../../../site/learned-site.ts';
import { shareOf } from '../../../social/lists/sample.ts';
import { lineOf, type PageDocument } from '../../../social/page/document.ts';
import { type Seen, seen, weigh } from '../../../weigh.ts';
import { isTrusted } from '../authors/author-signs.ts';
import type { PostCell } from '../parts/cells.ts';
import { MARK, type Marks, marksOfNode, seriesOf } from '../parts/marks.ts';
import { fragmentOf, numbersIn } from '../parts/permalinks.ts';
import { CLOCK } from '../parts/stamps.ts';
import { kindOfAddress } from '../thread-address.ts';
import { holdsPhrase, isPhrase } from '../words.ts';
import type { Draft, PostRun } from './drafts.ts';
import { discussionAt, isTitle, REPLY_PREFIX, titleLinkOf, withoutButtons } from './titles.ts';

export type PostSign = keyof typeof weights.signs;

const ARTICLE_CHARS = 2_000;
const MAX_HEADLINE_GAP = 12;
const PROSE_CHARS = 120;
const IDEOGRAPHS = /[\u4e00-\u9fff]/g;
const LETTERS_IN_IDEOGRAPH = 3;
const MAX_CAPTION_LEAVES = 25;
const MAX_BUTTON_CHARS = 25;
const REPLY_ACTION = /[?&;](?:action|mode|do)[=-](?:quote|reply)\b/;

/** An ideograph says as much as several letters. */
function lettersIn(text: string): number {
  return text.length + (LETTERS_IN_IDEOGRAPH - 1) * (text.match(IDEOGRAPHS)?.length ?? 0);
}

/** From 0 where all are equal to 1 where all differ. */
function varietyOf(values: readonly string[], count: number): number {
  return count > 1 ? Math.max(0, new Set(values).size - 1) / (count - 1) : values.length;
}

function captionOf({ tree }: PageDocument, start: number): string | undefined {
  const before = tree.leaves.slice(Math.max(0, start - MAX_CAPTION_LEAVES), start);
  return before.findLast(
    (leaf) =>
      leaf.chars > 0 &&
      !leaf.href &&
      (isTitle(leaf) || leaf.chars < 20) &&
      holdsPhrase(leaf.text.slice(0, 30), 'comments'),
  )?.text;
}

/** A feed of comments is no feed of news. */
function ownMarks(node: TagNode): Marks {
  const marks = marksOfNode(node);
  return marks & MARK.comment && !/recent|latest/i.test(namesOf(node)) ? marks & ~MARK.feed : marks;
}

function marksAround({ record, author }: Draft, levels: number): Marks {
  const line = lineOf(record.core, levels).filter(({ tag }) => tag !== 'body');
  // In a kit of plain cards, only the name may be called a comment's.
  const ofName = (author?.cell.near ?? 0) & MARK.comment;
  return [...line, ...record.core.children].reduce((marks, node) => marks | ownMarks(node), ofName);
}

export function areComments(drafts: readonly Draft[]): boolean {
  return shareOf(drafts, (draft) => marksAround(draft, 3) & MARK.comment) > 0.5;
}

/** A member's tab that its address calls so, as `?id=7&tab=guestbook` does. */
function isGuestbook({ address }: PageDocument): boolean {
  const { parts } = address;
  return (
    parts.some(({ subject }) => subject === 'person') && parts.some(({ raw }) => /(?:^|=)(?:guestbook|wall)$/.test(raw))
  );
}

/** Paragraphs with dates in them, where no markup tells of a post or of an author. */
export function isLoose({ drafts }: PostRun): boolean {
  const isBare = ({ record, author, anchors }: Draft) =>
    record.core.tag === 'p' && anchors.length === 0 && !author?.isMarked && !author?.isProfile;
  return shareOf(drafts, isBare) > 0.5 && !areComments(drafts);
}

function isArticle({ tree }: PageDocument, { record, text, author }: Draft, count: number): boolean {
  const isUnder = (leaf: TagNode, tags: string[]) => lineOf(leaf, 3).some(({ tag }) => tags.includes(tag));
  // A heading that only says who wrote, and when, is no headline.
  const isSigned = author?.isCredited || marksOfNode(record.core) & MARK.comment;
  if (record.cells.some(({ leaf, line }) => isUnder(leaf, ['h1', 'h2']) && !(isSigned && line === author?.cell.line)))
    return true;
  const before = tree.leaves.slice(Math.max(0, record.start - MAX_HEADLINE_GAP), record.start);
  const isLone = count === 1 && !(marksOfNode(record.core) & MARK.comment && record.core.tag === 'li');
  return isLone && (text.length > ARTICLE_CHARS || before.some((leaf) => isUnder(leaf, ['h1'])));
}

/** Posts may have headings as articles do, but no article's begins with "Re:". */
function hasReplySubject({ record }: Draft): boolean {
  return record.cells.some(({ leaf }) => !leaf.href && isTitle(leaf) && /^re ?:/i.test(leaf.text));
}

export function hasPermalink({ permalink, frame }: Draft): boolean {
  return Boolean(permalink && fragmentOf(permalink)) && frame.some(({ leaf }) => leaf.href === permalink);
}

/** Its id is its permalink, though no date links to it. */
function isNumberedComment({ record, dated, author }: Draft): boolean {
  return dated === null && Boolean(author?.isMarked) && /comment/i.test(seriesOf(record.core) ?? '');
}

/** Only forums say beside each post when its author joined. */
function showsJoining({ dated, frame }: Draft): boolean {
  return dated !== null && frame.some(({ stamp }) => stamp?.role === 'joined');
}

/** In a language that is not known, its address still says what it does. */
function isReplyButton({ leaf: { text, chars, href } }: PostCell): boolean {
  return isPhrase(text, 'respond') || (href !== null && chars < MAX_BUTTON_CHARS && REPLY_ACTION.test(href));
}

/** Two posts that have no words, but can be replied to, do not say the same. */
function gistOf({ text, record }: Draft): string {
  return text === '' && record.cells.some(isReplyButton) ? String(record.start) : text.replace(/\d+/g, '').slice(0, 40);
}

/** Where a script gives the permalinks, they are still anchors that count the posts. */
function areNumbered(drafts: readonly Draft[]): boolean {
  const isCounter = ({ leaf }: PostCell) =>
    /^#?\d+$/.test(leaf.text) && leaf.element.tagName === 'a' && attributeOf(leaf.element, 'name');
  const numbers = drafts.map(({ frame }) => Number(frame.find(isCounter)?.leaf.text.replace('#', '')));
  return numbers.length > 1 && numbers.slice(1).every((number, at) => number - 1 === numbers[at]);
}

/** The signs that the page shows by itself. */
export function signsOf(doc: PageDocument, { drafts, events = 0 }: PostRun): Seen<PostSign>[] {
  const count = drafts.length;
  const addressKind = kindOfAddress(doc);
  // Many forums hide behind addresses that are only titles.
  const kind = shareOf(drafts, showsJoining) > 0.5 ? 'thread' : addressKind;
  const share = (holds: (draft: Draft) => unknown) => shareOf(drafts, holds);
  const mean = (gradeOf: (draft: Draft) => number) =>
    drafts.reduce((sum, draft) => sum + Math.min(1, gradeOf(draft)), 0) / count;
  const names = drafts.flatMap(({ author }) => author?.name ?? []);
  const texts = drafts.map(({ text }) => text);
  const titles = withoutButtons(drafts.map((draft) => titleLinkOf(doc, draft)));
  const titleTexts = titles.flatMap((leaf) => leaf?.text.replace(REPLY_PREFIX, '') ?? []);
  const elsewhere = drafts.flatMap((draft, at) => {
    // Without a fragment, a permalink may name nothing but the post.
    const url = titles[at]?.href ?? (fragmentOf(draft.permalink ?? '') ? draft.permalink : null);
    return (url && discussionAt(doc, url, draft)) ?? [];
  });
  const isOwn = new Set(titles.filter((leaf, at) => leaf && drafts[at] && !discussionAt(doc, leaf.href, drafts[at])));
  // A guest's bare name is as good as the member's that stands in the same slot.
  const memberSlots = new Set(
    drafts.flatMap(({ author }) => (author?.isProfile && author.isMarked ? author.cell.slot : [])),
  );
  // As "Date" is, in bold before each date.
  const isLabel =
    count > 2 && new Set(names).size === 1 && !drafts.some(({ author }) => author?.isMarked || author?.url);
  const [first] = drafts;
  const caption = first && captionOf(doc, first.record.start);
  const zone = first && doc.zones.of(first.record.core);
  const chars = drafts.reduce(
    (sum, { record }) => sum + record.cells.reduce((own, { leaf }) => own + leaf.chars, 0),
    0,
  );
  const linkShare = ({ words, text }: Draft) =>
    words.leaves.reduce((sum, leaf) => sum + leaf.linkChars, 0) / (text.length || 1);
  return [
    seen('repeated', Math.min(1, Math.log2(count) / 3)),
    seen('alone', count + events === 1),
    seen(
      'dated',
      share(({ dated }) => dated),
      drafts.map(({ dated }) => dated?.stamp?.texts[0] ?? ''),
    ),
    seen(
      'timed',
      share(({ dated }) => dated?.stamp?.texts.some((text) => CLOCK.test(text))),
    ),
    seen(
      'profile-links',
      share(({ author }) => author?.isProfile),
      drafts.map(({ author }) => author?.url ?? ''),
    ),
    seen(
      'credited',
      share(({ author }) => author?.isMarked),
      names,
    ),
    seen(
      'doubtful-names',
      isLabel || share(({ author }) => !isTrusted(author) && !(author && memberSlots.has(author.cell.slot))),
    ),
    seen('several-authors', Math.min(1, (new Set(names).size - 1) / Math.min(3, count - 1 || 1)), names),
    seen(
      'prose',
      mean(({ text }) => lettersIn(text.slice(0, PROSE_CHARS)) / PROSE_CHARS),
      texts,
    ),
    seen('linked-words', mean(linkShare)),
    seen('same-words', count > 1 ? 1 - varietyOf(drafts.map(gistOf), count) : 0),
    seen(
      'cut-short',
      share(({ text }) => /(?:…|\.\.\.)\]?(?: \S+){0,3}$/.test(text.slice(-30))),
    ),
    seen(
      'anchored',
      share(({ anchors }) => anchors.length),
    ),
    seen('permalinks', areNumbered(drafts) || share((draft) => hasPermalink(draft) || isNumberedComment(draft))),
    seen(
      'reply-buttons',
      share(({ record }) => record.cells.some(isReplyButton)),
    ),
    seen(
      'reply-marks',
      Math.min(
        1,
        4 *
          share(({ record }) =>
            record.cells.some(({ leaf }) => isPhrase(leaf.text, 'replyTo') && !isPhrase(leaf.text, 'respond')),
          ),
      ),
    ),
    seen(
      'counts',
      share(({ record }) => record.cells.filter(({ leaf }) => /^\d[\d.,]*k?$/i.test(leaf.text)).length > 1),
    ),
    seen(
      'table-row',
      share(({ record }) => record.nodes.length === 1 && record.core.tag === 'tr' && record.core.children.length > 3),
    ),
    seen('quotations', Math.min(1, 4 * share(({ words }) => words.quotations.length))),
    seen('called-comments', isGuestbook(doc) || share((draft) => marksAround(draft, 3) & MARK.comment)),
    seen(
      'called-posts',
      share((draft) => marksAround(draft, 2) & MARK.post),
    ),
    seen(
      'called-feed',
      share((draft) => marksAround(draft, 4) & MARK.feed),
    ),
    seen(
      'called-reviews',
      share((draft) => marksAround(draft, 4) & MARK.review),
    ),
    seen('comments-heading', caption !== undefined, [caption ?? '']),
    seen('counted', numbersIn(caption ?? '')[0] === String(count), [caption ?? '']),
    seen('sole-comment', count === 1 && caption !== undefined && areComments(drafts)),
    seen('thread-address', kind === 'thread', kind === addressKind ? [doc.page.url] : []),
    seen('forum-address', kind === 'forum', [doc.page.url]),
    // One post's link to its forum is no title.
    seen('titles', count > 1 ? varietyOf(titleTexts, count) : titles.some((leaf) => leaf && isTitle(leaf)), titleTexts),
    seen(
      'other-discussions',
      count > 1 || isTitle(titles[0] ?? doc.tree.root) ? varietyOf(elsewhere, count) : 0,
      titles.map((leaf) => leaf?.href ?? ''),
    ),
    seen('article', kind === null && !drafts.some(hasReplySubject) && share((draft) => isArticle(doc, draft, count))),
    seen(
      'titled-elsewhere',
      shareOf(titles, (leaf) => leaf && isTitle(leaf) && !isOwn.has(leaf)),
      titleTexts,
    ),
    seen('beside-page', zone !== 'main'),
    seen('fills-page', Math.min(1, (2 * chars) / doc.tree.root.chars)),
  ];
}

/** The fitted weights know a page by itself. They do not know that all pages of its kind are threads. */
export function weighSolePost(): Weighing<PostSign> {
  return weigh<PostSign>({ ...weights, bias: 0 }, [seen('known-layout', true)]);
}

export function weighRun(run: PostRun, signs: readonly Seen<PostSign>[], site: LearnedSite): Weighing<PostSign> {
  // The site's model knows better than the look of an address.
  const shareOverruled = (looksSo: boolean) =>
    shareOf(
      run.drafts,
      ({ author }) =>
        author?.url && author.isProfile === looksSo && site.isProfile(pageOfAddress(author.url)) === !looksSo,
    );
  const members = shareOverruled(false) - shareOverruled(true);
  return weigh<PostSign>(weights, [
    ...signs.map((sign) => (sign.code === 'profile-links' ? { ...sign, value: sign.value + members } : sign)),
    seen('known-layout', site.postLayouts.includes(run.layout)),
  ]);
}
