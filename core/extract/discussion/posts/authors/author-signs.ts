// The graded signs by which a name in a record is judged to be its author's.

import weights from '../../../../../resources/weights/authors.json' with { type: 'json' };
import type { AuthorSign, WeighedName } from '../../../../model/pages/authorship.ts';
import { pageOfAddress } from '../../../../url/normalise.ts';
import { isHeadingTag } from '../../../records/headings.ts';
import { type TagNode, TEXT } from '../../../records/tag-tree.ts';
import { lineOf, type PageDocument } from '../../../social/page/document.ts';
import { isPersonalName } from '../../../social/vocabulary/names.ts';
import { type Grades, laidOpen, logOddsOf } from '../../../weigh.ts';
import type { PostCell, PostRecord } from '../parts/cells.ts';
import { elementsOf, MARK } from '../parts/marks.ts';
import { type Naming, namingsIn } from './namings.ts';
import { looksLikeProfile } from './profile-links.ts';
import { isNobody } from './written-name.ts';

const BOLD = /^(?:b|strong)$/;
/** A blog may send a guest's link through a script of its own. */
const REDIRECT = /[/=_-](?:red|redir|redirect|goto|out)(?:$|[&?/.;])/;
const NAME_WORDS = 2;
const MIN_TRUSTED_SCORE = 0.5;
const MAX_MORE_WORDS = 4;

export interface Author {
  cell: PostCell;
  name: string;
  /** Where the name, or the portrait beside it, leads. */
  url: string | null;
  isProfile: boolean;
  /** Its class, the words round it or a portrait's caption say that it is an author's name. */
  isMarked: boolean;
  /** By those words alone. */
  isCredited: boolean;
  isBesideDate: boolean;
  signs: Partial<Grades<AuthorSign>>;
  /** How far its signs raise the log odds above those of a bare name. */
  score: number;
}

/** More speaks for it than that it could be a name. */
export function isTrusted(author: Author | null): boolean {
  return author !== null && (author.score >= MIN_TRUSTED_SCORE || author.isProfile || isNobody(author.name));
}

const isCalledName = ({ leaf, near }: PostCell) => leaf.chars > 0 && (near & (MARK.author | MARK.rank)) === MARK.author;

const isCited = (leaf: TagNode) =>
  leaf.element.tagName === 'cite' || lineOf(leaf, 3).some(({ tag, chars }) => tag === 'cite' && chars === leaf.chars);

/** `earlier` are the names before it in the record. */
function signsOf(doc: PageDocument, naming: Naming, earlier: readonly Author[]): Grades<AuthorSign> {
  const { cell, name, link, credit, isBesideDate, after } = naming;
  const { leaf, near, around, within } = cell;
  const isCalled = (near & MARK.author) !== 0;
  const page = link?.isOnSite && !link.isProfile && !REDIRECT.test(link.address.url) ? link.address : null;
  const isThing = page !== null && (page.subject === 'thing' || pageOfAddress(page.url) === doc.page.url);
  const isSureRival = (one: Author) =>
    one.name !== name &&
    one.cell.line < cell.line &&
    !one.signs['one-letter'] &&
    (one.isProfile || one.signs['called-author'] || (one.isCredited && one.isBesideDate));
  const endsInColon = leaf.text.endsWith(':');
  return {
    'called-author': isCalled || isCited(leaf),
    'in-author-box': !isCalled && (around & MARK.author) !== 0,
    'profile-link': link?.isProfile === true,
    'profile-elsewhere': link?.isOnSite === false && looksLikeProfile(doc, leaf),
    'named-page': page !== null && !isThing && isPersonalName(name),
    credited: credit !== null,
    echoed: naming.isEchoed,
    stated: naming.isStated,
    'beside-date': isBesideDate,
    bold:
      !endsInColon &&
      ([leaf.element, ...elementsOf(leaf)].some(({ tagName }) => BOLD.test(tagName)) ||
        isHeadingTag(leaf.parent?.tag ?? '')),
    guest: isNobody(name),
    'called-rank': (near & MARK.rank) !== 0,
    'among-buttons': (within & MARK.control) !== 0,
    hidden: cell.isHidden,
    'one-letter': name.length === 1,
    'like-address': /^https?:\/\//.test(name),
    'like-subject': /^re:|[?!]$/i.test(name),
    wordy: Math.min(1, Math.max(0, name.split(' ').length - NAME_WORDS) / MAX_MORE_WORDS),
    'link-to-thing': isThing && credit !== 'before',
    // As the "Mrs" of `Mrs <span class="name">` is.
    label:
      after !== undefined &&
      !credit &&
      (isCalled
        ? leaf.tag === TEXT && after.leaf.element.parentNode === leaf.element && isCalledName(after)
        : endsInColon),
    // As "From the manual:" is.
    'lead-in': endsInColon && credit === 'within' && !isBesideDate && ((near | around) & MARK.body) !== 0,
    'in-sentence': naming.isInSentence,
    // A preview of the answered post may come first, but the record itself says whose it is.
    'after-sure-name': !naming.isStated && earlier.some(isSureRival),
  };
}

/** Every name that could be the author's. */
export function authorsIn(doc: PageDocument, record: PostRecord, reach?: number): Author[] {
  const authors: Author[] = [];
  for (const naming of namingsIn(doc, record, reach)) {
    const { cell, name, link, credit, isBesideDate } = naming;
    const signs = signsOf(doc, naming, authors);
    authors.push({
      cell,
      name,
      url: link?.address.url ?? null,
      isProfile: link?.isProfile ?? false,
      isMarked: Boolean(signs['called-author'] || signs['in-author-box'] || credit || signs.echoed || signs.stated),
      isCredited: credit !== null,
      isBesideDate,
      signs,
      score: logOddsOf(weights, signs) - weights.bias,
    });
  }
  return authors;
}

export function explainAuthor({ name, signs }: Author): WeighedName<AuthorSign> {
  return { name, signs: laidOpen(weights, signs) };
}
