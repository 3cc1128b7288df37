import { isCorrection, type Lesson } from '../model/decisions/lesson.ts';
import { givesNobody } from '../model/decisions/said-role.ts';
import { firstValue, noClaims } from '../model/pages/claims.ts';
import { drawingEndOf } from '../model/pages/drawn.ts';
import type { Explanation } from '../model/pages/explanation.ts';
import type { DocumentFormat, Findings, Source } from '../model/pages/findings.ts';
import { Problem } from '../model/problem.ts';
import { siteOf } from '../url/site.ts';
import { declaredInFile, declaredInPage } from './declared/declared.ts';
import { isProfile } from './declared/home.ts';
import { decodeSource, encodingOf, mediaTypeOf } from './decode.ts';
import { withAuthorsOnce } from './discussion/declared-authors.ts';
import { FORMAT_OF_SYNTAX, isBinaryType, type Syntax, syntaxOf } from './format.ts';
import { garbledPartOf } from './garbled.ts';
import { outlineOf, robotsDirectives } from './html/outline.ts';
import { HtmlPage } from './html/page.ts';
import { collapseSpace } from './html/text.ts';
import { nameOf } from './join.ts';
import { taughtClaims, taughtExplanation, taughtObservations, teachingsFor } from './lessons/apply.ts';
import { withMailboxesAsNames } from './mailbox-names.ts';
import { mergeClaims, withoutBareOwner } from './merge.ts';
import { obstacleAfterDrawing, obstacleOf } from './obstacle.ts';
import { isParked } from './parked.ts';
import { saidRoleAt } from './site/learned-site.ts';
import { explanationOf } from './social/explain.ts';
import { directoryLeadsOf } from './social/lists/directory-leads.ts';
import { type MiningOptions, mine, showsPeople } from './social/mine.ts';
import type { PageDocument } from './social/page/document.ts';
import { shownTablesOf } from './social/shown.ts';

/** Of RDF or JSON, whose statements take some thirty times their length in memory. */
export const MAX_DATA_CHARS = 12_000_000;

const PAST_A_LIMIT = ['too-deep', 'too-large', 'too-complex'] as const;

const ESCAPED_REPLACEMENT_CHARACTER = '%EF%BF%BD';

function garbledIn(source: Source, written: string, shown = written) {
  return garbledPartOf(source.body, encodingOf(source), written, shown);
}

function noFindings(format: DocumentFormat): Findings {
  const outline = { title: '', text: '', language: null, canonical: null, noindex: false, links: [] };
  return { ...noClaims(), ...outline, format, template: '', observations: null, tables: [], obstacle: null };
}

export interface ExtractOptions extends Omit<MiningOptions, 'corrections'> {
  /** Oldest first. The ones for this page's site and template apply. */
  corrections?: readonly Lesson[];
  /** False leaves `tables` empty, and spares mining what cannot be about people. The claims are the same. */
  tables?: boolean;
}

export interface Explained {
  findings: Findings;
  /** Null when there was nothing to mine: the document is not HTML, or is past a limit. */
  explanation: Explanation | null;
  /** The page as it was mined, for teaching. It comes with an explanation, and cannot leave its thread. */
  doc?: PageDocument;
}

type ExtractRequest = ExtractOptions & { explain: boolean };

/** Of a page that the analyst says gives nobody. A wish to be left out is heard wherever it stands. */
function withoutPeople(declared: Findings): Findings {
  return {
    ...declared,
    ...noClaims(),
    leads: declared.leads,
    accounts: declared.accounts.filter(({ optedOut }) => optedOut),
  };
}

function withMined(page: HtmlPage, allDeclared: Findings, request: ExtractRequest): Explained {
  const isSilent = givesNobody(saidRoleAt(request.model, page.url));
  const declared = isSilent ? withoutPeople(allDeclared) : allDeclared;
  const teachings = teachingsFor(page, declared.title, request.corrections ?? []);
  const isTaught = teachings.length > 0;
  const isThorough = request.tables !== false || isTaught;
  const corrections = request.corrections?.filter(isCorrection);
  const { template, observations, mining } = mine(page, allDeclared, { ...request, corrections, isThorough });
  // A page that gives nobody on the analyst's word is no wall.
  const hasPeople = isSilent || (mining && showsPeople(mining));
  if (!hasPeople && !isTaught && isParked(page, declared)) {
    // Its links are the trader's.
    const links = declared.links.map((link) => ({ ...link, nofollow: true }));
    return { findings: { ...declared, ...noClaims(), links, template, obstacle: 'parked' }, explanation: null };
  }
  const wall = hasPeople ? null : obstacleOf(page, declared);
  const leads = { ...noClaims(), leads: directoryLeadsOf(declared.links, siteOf(page.url)) };
  const merged = wall
    ? declared
    : withAuthorsOnce(withMailboxesAsNames(mergeClaims(declared, mining?.claims ?? noClaims(), leads)), page);
  const claims = merged.owner && !isProfile(page) ? withoutBareOwner(merged) : merged;
  const tables = mining && request.tables !== false ? shownTablesOf(mining) : [];
  const findings = { ...declared, ...claims, template, observations, tables, obstacle: declared.obstacle ?? wall };
  const explanation = mining && request.explain ? explanationOf(mining, template) : null;
  const mined = { findings, explanation, ...(explanation && { doc: mining?.context.doc }) };
  if (!mining || !isTaught) return mined;
  const context = { declared, capturedAt: request.capturedAt ?? Date.now() };
  const taught = withAuthorsOnce(taughtClaims(claims, mining, teachings, context), page);
  return {
    ...mined,
    findings: {
      ...findings,
      ...taught,
      observations: taughtObservations(observations, mining.context.doc, teachings),
      obstacle: taught.accounts.length > claims.accounts.length ? declared.obstacle : findings.obstacle,
    },
    explanation: explanation && taughtExplanation(explanation, taught, teachings),
  };
}

function withDrawingEnd(mined: Explained, { contentType }: Source): Explained {
  const { findings } = mined;
  const end = drawingEndOf(contentType);
  if (!end || (findings.obstacle && findings.obstacle !== 'malformed')) return mined;
  return { ...mined, findings: { ...findings, obstacle: obstacleAfterDrawing(end, findings) ?? findings.obstacle } };
}

async function extractPage(source: Source, markup: string, request: ExtractRequest): Promise<Explained> {
  let findings = noFindings('html');
  try {
    const page = new HtmlPage(source.url, markup, () => encodingOf(source));
    const outline = outlineOf(page);
    const garbled = garbledIn(source, markup, outline.text);
    if (garbled === 'words') {
      // Its links are still followed, so that the site is there to read once its encoding is known.
      const links = outline.links.filter(({ url }) => !url.includes(ESCAPED_REPLACEMENT_CHARACTER));
      return { findings: { ...findings, ...outline, links, obstacle: 'encoding' }, explanation: null };
    }
    findings = { ...findings, ...outline, ...(await declaredInPage(page)) };
    const mined = withDrawingEnd(withMined(page, findings, request), source);
    if (garbled) mined.findings.obstacle ??= 'encoding';
    // Not every lead is a link that could carry the mark: a <link> and JSON-LD give some too.
    return robotsDirectives(page).has('nofollow') ? { ...mined, findings: { ...mined.findings, leads: [] } } : mined;
  } catch (error) {
    const obstacle = PAST_A_LIMIT.find((code) => error instanceof Problem && error.code === code);
    if (!obstacle) throw error;
    return { findings: { ...findings, obstacle }, explanation: null };
  }
}

/** A file of data has no words for a reader, so its owner's name and note stand for it in a search. */
async function extractFile(source: Source, text: string, syntax: Syntax): Promise<Findings> {
  const nothing = noFindings(FORMAT_OF_SYNTAX[syntax]);
  if (syntax !== 'unknown' && text.length > MAX_DATA_CHARS) return { ...nothing, obstacle: 'too-large' };
  const garbled = syntax !== 'unknown' && garbledIn(source, text);
  if (garbled === 'words') return { ...nothing, obstacle: 'encoding' };
  const findings = { ...nothing, ...(await declaredInFile(syntax, text, source)) };
  if (garbled) findings.obstacle ??= 'encoding';
  const owner = findings.accounts.find(({ key }) => key === findings.owner);
  if (!owner || owner.optedOut) return findings;
  return { ...findings, title: nameOf(owner) ?? '', text: firstValue(owner, 'note') ?? '' };
}

async function read(source: Source, request: ExtractRequest): Promise<Explained> {
  const unexplained = (findings: Findings) => ({ findings, explanation: null });
  const mediaType = mediaTypeOf(source.contentType)?.essence ?? '';
  if (isBinaryType(mediaType)) return unexplained(noFindings('other'));
  const text = decodeSource(source);
  const syntax = syntaxOf(text, mediaType);
  if (syntax === 'text') return unexplained({ ...noFindings('other'), text: collapseSpace(text) });
  return syntax === 'html' ? extractPage(source, text, request) : unexplained(await extractFile(source, text, syntax));
}

/** Bytes to findings, with no I/O. A bad page gives findings with an obstacle, never an exception. */
export async function extract(source: Source, options: ExtractOptions = {}): Promise<Findings> {
  return (await read(source, { ...options, explain: false })).findings;
}

/** The findings of `extract`, and how mining came to them. */
export function explain(source: Source, options: ExtractOptions = {}): Promise<Explained> {
  return read(source, { ...options, explain: true });
}
