import type { PersonStyle } from '../../model/graph/annotations.ts';
import { type Markup, markup, XML_DECLARATION } from '../markup.ts';
import type { ExportColumn, ExportValue, Tabulation } from '../tabulation.ts';

type Owner = 'node' | 'edge';

/** The names under which Gephi's GraphML reader looks for a node's appearance. */
const MARK_COLUMNS: ExportColumn[] = [
  ...['x', 'y', 'size'].map((name): ExportColumn => ({ name, type: 'double' })),
  ...['r', 'g', 'b'].map((name): ExportColumn => ({ name, type: 'integer' })),
];

function markFields(mark: PersonStyle | undefined): ExportValue[] {
  return mark ? [mark.x, -mark.y, mark.size, ...Buffer.from(mark.colour.slice(1), 'hex')] : [];
}

function keys(owner: Owner, columns: ExportColumn[]): Markup[] {
  return columns.map(
    ({ name, type }) =>
      markup`<key id="${owner}_${name}" for="${owner}" attr.name="${name}" attr.type="${type === 'integer' ? 'int' : type}"/>`,
  );
}

function data(owner: Owner, columns: ExportColumn[], fields: ExportValue[]): Markup[] {
  return fields.flatMap((field, at) =>
    field === null ? [] : markup`<data key="${owner}_${columns[at]?.name}">${field}</data>`,
  );
}

export function* graphml(table: Tabulation): Generator<Markup> {
  const nodeColumns: ExportColumn[] = [{ name: 'label', type: 'string' }, ...table.nodeColumns, ...MARK_COLUMNS];
  const edgeColumns: ExportColumn[] = [
    { name: 'relation', type: 'string' },
    { name: 'weight', type: 'double' },
    ...table.edgeColumns,
  ];
  yield XML_DECLARATION;
  yield markup`<graphml xmlns="http://graphml.graphdrawing.org/xmlns">`;
  yield* keys('node', nodeColumns);
  yield* keys('edge', edgeColumns);
  yield markup`<graph id="parea" edgedefault="directed">`;
  for (const { id, label, fields, mark } of table.nodes()) {
    yield markup`<node id="${id}">${data('node', nodeColumns, [label, ...fields, ...markFields(mark)])}</node>`;
  }
  for (const { id, source, target, kind, weight, fields } of table.edges()) {
    const values = data('edge', edgeColumns, [kind, weight, ...fields]);
    yield markup`<edge id="${id}" source="${source}" target="${target}">${values}</edge>`;
  }
  yield markup`</graph>\n</graphml>`;
}
