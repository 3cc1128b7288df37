// Cuts people out of a page. No element is added or removed, so every place still leads where it did.

import { serialize } from 'parse5';
import type { HtmlPage } from '../../extract/html/page.ts';
import { attributeOf, type Element, isElement, isText, type Node, parentOf } from '../../extract/html/tree.ts';
import { remembering } from '../../extract/remembering.ts';
import type { Findings } from '../../model/pages/findings.ts';
import type { Erased } from '../../store/erasure/erased.ts';
import type { Span } from '../../store/erasure/erased-names.ts';
import { fillerFor, PLACEHOLDER, REDACTED } from '../../store/erasure/placeholder.ts';
import { replaceSpans, type TraceFinder } from '../../store/erasure/traces.ts';
import type { Parting } from '../../store/erasure/withhold.ts';
import { normaliseAddress } from '../../url/normalise.ts';
import { Hollower } from './hollow.ts';
import { cutJson } from './json.ts';
import { DocumentOrder, isCode } from './layout.ts';
import { type PagePart, partAtEachNode, partsOf } from './parts.ts';
import { quotationsOf, wordsSpotter } from './quotations.ts';

export interface Cutting {
  findings: Findings;
  parting: Parting;
  erased: Erased;
  capturedAt: number;
  /** The page is their own, so all but other people's posts goes. */
  isTheirPage: boolean;
}

const ADDRESS = /^(?:href|src|action|cite|resource|about|itemid)$/;
const PROSE =
  /^(?:alt|title|content|value|placeholder|aria-label)$|^data-.*(?:name|author|quote|title|caption|desc|description|label|text|tip)$/;

function cutValue(name: string, value: string, base: string, finder: TraceFinder): string {
  const mayBeAddress = !value.startsWith('#') && (ADDRESS.test(name) || /^\S*[/?]\S*$/.test(value));
  const address = mayBeAddress && value !== '' && normaliseAddress(value, base);
  if (address && finder.givesAway(address)) return finder.cutAddress(address);
  if (address) return value;
  if (!PROSE.test(name)) return finder.redactCode(value);
  const cut = finder.redact(value);
  return cut === REDACTED ? PLACEHOLDER.name : cut;
}

/** The serializer keeps only a doctype's name, and the rest decides how tables and paragraphs nest. */
function markupOf({ document }: HtmlPage): string {
  const doctype = document.childNodes.find((node) => 'publicId' in node);
  const ids = doctype?.publicId ? ` PUBLIC "${doctype.publicId}"${doctype.systemId && ` "${doctype.systemId}"`}` : '';
  return serialize(document).replace(/<!DOCTYPE [^>]*/, (written) => written + ids);
}

/** The spans that touch each text, counted from that text's start. One that began in an earlier text starts below 0. */
function spansByNode(layout: DocumentOrder, spans: readonly Span[]): Map<number, Span[]> {
  const byNode = new Map<number, Span[]>();
  for (const [start, end] of spans) {
    for (let turn = layout.turnAt(start); (layout.starts[turn] ?? Infinity) < end; turn++) {
      const offset = layout.starts[turn] ?? 0;
      if (!byNode.get(turn)?.push([start - offset, end - offset])) byNode.set(turn, [[start - offset, end - offset]]);
    }
  }
  return byNode;
}

function cutWords(value: string, names: Span[], quoted: Span[], isByline: boolean): string {
  const within = (spans: Span[]) => spans.map(([start, end]): Span => [Math.max(0, start), end]);
  if (quoted.length > 0) return replaceSpans(value, within([...quoted, ...names]), fillerFor(''));
  const tail = Math.max(0, ...names.flatMap(([start, end]) => (start < 0 ? end : [])));
  const rest = names.flatMap(([start, end]): Span[] => (end > tail ? [[Math.max(0, start - tail), end - tail]] : []));
  return replaceSpans(value.slice(tail), rest, isByline ? PLACEHOLDER.name : REDACTED);
}

/** The page's markup without them, or null if it has nothing of theirs. It changes the page's tree. */
export async function cutHtml(page: HtmlPage, cutting: Cutting): Promise<string | null> {
  const { findings, parting, erased, capturedAt, isTheirPage } = cutting;
  const { finder } = parting;
  const layout = new DocumentOrder(page.document);
  const setting = { page, layout, findings, parting };
  const parts = partsOf(setting).filter(({ whose, post }) => !isTheirPage || post || whose === 'theirs');
  if (isTheirPage) parts.push({ range: [0, layout.nodes.length - 1], whose: 'theirs' });
  const named = layout.spansOf((text) => finder.spansIn(text));
  const linked = parts.flatMap(({ range: [first, last], whose, post }): Span[] =>
    whose === 'theirs' && !post && layout.nodes[first]?.nodeName === 'a'
      ? [[layout.starts[first] ?? 0, layout.starts[last + 1] ?? layout.text.length]]
      : [],
  );
  const areTheirWords = wordsSpotter(findings, parting, erased);
  const quotations = quotationsOf(setting, [...named, ...linked], areTheirWords);
  const partAt = partAtEachNode(layout, [...parts, ...quotations.parts]);
  const hollower = partAt.some((part) => part?.whose === 'theirs') ? new Hollower(setting, partAt, capturedAt) : null;
  const [namesAt, quotedAt] = [spansByNode(layout, named), spansByNode(layout, quotations.lines)];
  const bylines = new Set(
    parting.theirs.map(({ evidence }) => evidence.rule === 'post:opener' && page.elements[evidence.place ?? -1]),
  );

  let isChanged = false;
  const noting = (before: string, after: string) => {
    isChanged ||= before !== after;
    return after;
  };
  const cutAttribute = remembering((written) => {
    const [name, value] = [written.slice(0, written.indexOf('=', 1)), written.slice(written.indexOf('=', 1) + 1)];
    return areTheirWords(value) ? '' : cutValue(name, value, page.baseUrl, finder);
  });
  const cutAttributes = (element: Element, part: PagePart | undefined) => {
    for (const attribute of element.attrs) {
      const { name, value } = attribute;
      if (part?.whose === 'namesake' && !ADDRESS.test(name)) continue;
      const own = part?.whose === 'theirs' ? (hollower?.attribute(element, name, value, part) ?? '') : value;
      attribute.value = noting(value, cutAttribute(`${name}=${own}`));
    }
  };
  const cutCode = async (code: string, node: Node) => {
    const isData = /json/i.test(attributeOf(parentOf(node) as Element, 'type') ?? '');
    const data = isData ? await cutJson(code, { ...cutting, areTheirWords }) : code;
    return finder.redactCode(data ?? code, isData);
  };
  for (const [turn, node] of layout.nodes.entries()) {
    const part = partAt[turn];
    const isTheirs = part?.whose === 'theirs';
    if (isElement(node)) cutAttributes(node, part);
    else if ('data' in node) node.data = noting(node.data, isTheirs ? '' : finder.redactCode(node.data));
    else if (!isText(node)) continue;
    else if (isCode(node)) node.value = noting(node.value, isTheirs ? '' : await cutCode(node.value, node));
    else if (isTheirs) node.value = noting(node.value, hollower?.text(node.value, part) ?? '');
    else if (namesAt.has(turn) || quotedAt.has(turn)) {
      const names = part?.whose === 'namesake' ? [] : (namesAt.get(turn) ?? []);
      const isByline = bylines.has(parentOf(node) ?? undefined);
      node.value = noting(node.value, cutWords(node.value, names, quotedAt.get(turn) ?? [], isByline));
    }
  }
  return isChanged ? markupOf(page) : null;
}
