// The text and links of an xlsx workbook (ECMA-376). A linked cell often shows a name, and the libraries that read
// values leave its address out.

import { strFromU8, unzipSync } from 'fflate';
import { SaxesParser } from 'saxes';
import { listTooLarge, MAX_SEED_LINES, MAX_WORKBOOK_BYTES, tooManyLines } from './limits.ts';
import type { SeedTable } from './table.ts';

type XmlAttributes = Record<string, string | undefined>;
/** An element's start, by its name, and its end with the text just before, by `/name`. */
type Listeners = Record<string, (attributes: XmlAttributes, text: string) => void>;

const SHEET = /^xl\/worksheets\/[^/]+\.xml$/;
const WANTED = /^xl\/(?:sharedStrings\.xml|worksheets\/.+\.(?:xml|rels))$/;

/** What XML cannot hold, and a carriage return, is written `_x000D_`. */
function unescaped(text: string): string {
  return text.replace(/_x([\da-fA-F]{4})_/g, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)));
}

function readXml(bytes: Uint8Array | undefined, listeners: Listeners): void {
  if (!bytes) return;
  const byName = new Map(Object.entries(listeners));
  const localName = (name: string) => name.slice(name.indexOf(':') + 1);
  const parser = new SaxesParser();
  let text = '';
  // `rPh` holds how a text is pronounced, which is no part of it.
  let isPhonetic = false;
  const addText = (piece: string) => {
    if (!isPhonetic) text += piece;
  };
  parser.on('text', addText);
  parser.on('cdata', addText);
  parser.on('opentag', ({ name, attributes }) => {
    text = '';
    if (localName(name) === 'rPh') isPhonetic = true;
    byName.get(localName(name))?.(attributes, text);
  });
  parser.on('closetag', ({ name, attributes }) => {
    if (localName(name) === 'rPh') isPhonetic = false;
    byName.get(`/${localName(name)}`)?.(attributes, unescaped(text));
  });
  parser.write(strFromU8(bytes)).close();
}

function readSharedStrings(bytes: Uint8Array | undefined): string[] {
  const strings: string[] = [];
  readXml(bytes, { si: () => strings.push(''), '/t': (_, text) => strings.push(`${strings.pop()}${text}`) });
  return strings;
}

/** `B7` is column 2 of row 7. Of a range, the first cell. */
function positionOf(reference: string): { column: number; row: number } {
  const [, letters = '', digits] = /^([A-Z]+)(\d+)/.exec(reference) ?? [];
  const column = [...letters].reduce((sum, letter) => sum * 26 + Number.parseInt(letter, 36) - 9, 0);
  return { column, row: Number(digits) };
}

function readSheet(bytes: Uint8Array | undefined, relationships: Uint8Array | undefined, strings: string[]): SeedTable {
  const targets = new Map<string | undefined, string | undefined>();
  readXml(relationships, { Relationship: ({ Id, Target }) => targets.set(Id, Target) });

  const table: SeedTable = [];
  let at = { column: 0, row: 0 };
  let cell = { value: '', link: '' };
  const put = ({ column, row }: typeof at, text: string | undefined) => {
    if (!text?.trim()) return;
    if (row > MAX_SEED_LINES) throw tooManyLines();
    table[row - 1] = (table[row - 1] ?? new Map()).set(column, text.trim());
  };
  readXml(bytes, {
    row: ({ r }) => {
      at = { column: 0, row: r ? Number(r) : at.row + 1 };
    },
    c: ({ r }) => {
      at = r ? positionOf(r) : { ...at, column: at.column + 1 };
      cell = { value: '', link: '' };
    },
    '/v': (_, text) => {
      cell.value = text;
    },
    '/t': (_, text) => {
      cell.value += text;
    },
    '/f': (_, formula) => {
      cell.link = /^HYPERLINK\(\s*"([^"]+)"\s*[,)]/i.exec(formula)?.[1]?.replaceAll(' ', '%20') ?? '';
    },
    '/c': ({ t }) => put(at, cell.link || (t === 's' ? strings[Number(cell.value)] : cell.value)),
    hyperlink: ({ ref = '', 'r:id': id, location }) => {
      const target = targets.get(id);
      const fragment = location ? `#${location}` : '';
      // Excel takes a handle for an email address, and links it so.
      if (target && /^https?:/i.test(target)) put(positionOf(ref), (target + fragment).replaceAll(' ', '%20'));
    },
  });
  return table;
}

/** One table a sheet. Throws for an archive that is damaged or is no workbook. */
export function readWorkbook(bytes: Uint8Array): SeedTable[] {
  let unpackedBytes = 0;
  const files = unzipSync(bytes, {
    filter: ({ name, size, originalSize }) => {
      if (!WANTED.test(name)) return false;
      unpackedBytes += Math.max(size, originalSize);
      if (unpackedBytes > MAX_WORKBOOK_BYTES) throw listTooLarge(MAX_WORKBOOK_BYTES);
      return true;
    },
  });
  const sheets = Object.keys(files).filter((name) => SHEET.test(name));
  if (sheets.length === 0) throw new Error('The archive has no sheets.');
  const strings = readSharedStrings(files['xl/sharedStrings.xml']);
  let rows = 0;
  return sheets.sort(new Intl.Collator('en', { numeric: true }).compare).map((name) => {
    const table = readSheet(files[name], files[name.replace(/[^/]+$/, '_rels/$&.rels')], strings);
    rows += table.length;
    if (rows > MAX_SEED_LINES) throw tooManyLines();
    return table;
  });
}
