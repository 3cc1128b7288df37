// The few parts of Office Open XML that plain sheets need, written as a stream: the libraries that write xlsx hold
// a whole sheet in memory, or are no longer kept.

import { Problem } from '../../model/problem.ts';
import { chunksOf } from '../chunks.ts';
import { type Markup, markup, XML_DECLARATION } from '../markup.ts';
import type { ExportValue, Tabulation } from '../tabulation.ts';
import { zip } from '../zip.ts';

/** Excel's own limits. */
const MAX_SHEET_ROWS = 1_048_576;
const MAX_CELL_CHARS = 32_767;

const SCHEMAS = 'http://schemas.openxmlformats.org';
const SPREADSHEET = `${SCHEMAS}/spreadsheetml/2006/main`;
const RELATIONS = `${SCHEMAS}/officeDocument/2006/relationships`;
const TYPES = 'application/vnd.openxmlformats-officedocument.spreadsheetml';

function columnName(index: number): string {
  return (index >= 26 ? columnName(Math.floor(index / 26) - 1) : '') + String.fromCharCode(65 + (index % 26));
}

/** Text is an inline string, which no spreadsheet takes for a formula. */
function cell(field: ExportValue, reference: string): Markup | null {
  if (field === null) return null;
  if (typeof field === 'number') return markup`<c r="${reference}"><v>${field}</v></c>`;
  if (typeof field === 'boolean') return markup`<c r="${reference}" t="b"><v>${Number(field)}</v></c>`;
  const fitting = field.length > MAX_CELL_CHARS ? `${field.slice(0, MAX_CELL_CHARS - 1)}…` : field;
  // Excel would read `_x0041_` as the letter A.
  const text = fitting.replace(/_(?=x[\da-f]{4}_)/gi, '_x005F_');
  return markup`<c r="${reference}" t="inlineStr"><is><t xml:space="preserve">${text}</t></is></c>`;
}

function* sheet(rows: Iterable<ExportValue[]>): Generator<Markup> {
  yield XML_DECLARATION;
  yield markup`<worksheet xmlns="${SPREADSHEET}"><sheetViews><sheetView workbookViewId="0">
<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews>
<sheetFormatPr defaultColWidth="22" defaultRowHeight="15"/><sheetData>`;
  let number = 0;
  for (const row of rows) {
    if (++number > MAX_SHEET_ROWS) {
      const message = `A spreadsheet holds at most ${MAX_SHEET_ROWS} rows. Narrow the export, or choose CSV.`;
      throw new Problem('too-many-rows', message, { limit: MAX_SHEET_ROWS });
    }
    yield markup`<row r="${number}">${row.map((field, at) => cell(field, columnName(at) + number))}</row>`;
  }
  yield markup`</sheetData></worksheet>`;
}

function* peopleRows(table: Tabulation): Generator<ExportValue[]> {
  yield ['Id', 'Label', ...table.nodeColumns.map(({ name }) => name)];
  for (const { id, label, fields } of table.nodes()) yield [id, label, ...fields];
}

/** With names beside the ids, since people read this one. */
function* tieRows(table: Tabulation): Generator<ExportValue[]> {
  const labels = new Map(Array.from(table.nodes(), ({ id, label }) => [id, label]));
  yield ['From', 'To', 'Kind', 'Source', 'Target', 'Weight', ...table.edgeColumns.map(({ name }) => name)];
  for (const { source, target, kind, weight, fields } of table.edges()) {
    yield [labels.get(source) ?? null, labels.get(target) ?? null, kind, source, target, weight, ...fields];
  }
}

function relationships(targets: [type: string, target: string][]): Markup {
  const entries = targets.map(
    ([type, target], at) => markup`<Relationship Id="rId${at + 1}" Type="${RELATIONS}/${type}" Target="${target}"/>`,
  );
  return markup`<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${entries}</Relationships>`;
}

/** A sheet for each name, whose first row is its heading. */
export function workbook(sheets: Record<string, Iterable<ExportValue[]>>): AsyncIterable<Uint8Array> {
  const names = Object.keys(sheets);
  const part = (root: Markup) => chunksOf([XML_DECLARATION, root]);
  const files = names.map((_, at) => `worksheets/sheet${at + 1}.xml`);
  return zip({
    '[Content_Types].xml': part(markup`<Types xmlns="${SCHEMAS}/package/2006/content-types">
<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
<Default Extension="xml" ContentType="application/xml"/>
<Override PartName="/xl/workbook.xml" ContentType="${TYPES}.sheet.main+xml"/>
${files.map((file) => markup`<Override PartName="/xl/${file}" ContentType="${TYPES}.worksheet+xml"/>`)}</Types>`),
    '_rels/.rels': part(relationships([['officeDocument', 'xl/workbook.xml']])),
    'xl/workbook.xml': part(markup`<workbook xmlns="${SPREADSHEET}" xmlns:r="${RELATIONS}"><sheets>
${names.map((name, at) => markup`<sheet name="${name}" sheetId="${at + 1}" r:id="rId${at + 1}"/>`)}</sheets></workbook>`),
    'xl/_rels/workbook.xml.rels': part(relationships(files.map((file) => ['worksheet', file]))),
    ...Object.fromEntries(Object.values(sheets).map((rows, at) => [`xl/${files[at]}`, chunksOf(sheet(rows))])),
  });
}

export function xlsx(table: Tabulation): AsyncIterable<Uint8Array> {
  return workbook({ People: peopleRows(table), Ties: tieRows(table) });
}
