import type { PersonStyle } from '../../model/graph/annotations.ts';
import { VERSION } from '../../model/version.ts';
import { type Markup, markup, XML_DECLARATION } from '../markup.ts';
import type { ExportColumn, ExportValue, Tabulation } from '../tabulation.ts';
import { dynamicsOf, MONTHLY_POSTS, MONTHLY_WEIGHT, UNDATED_WEIGHT, undatedWeightOf } from './gexf-dynamics.ts';

/** Readers compare these to the letter. */
const NAMESPACES = { '1.3': 'http://gexf.net/1.3', '1.2': 'http://www.gexf.net/1.2draft' };
/** Not every reader keeps an edge's `kind`, and 1.2 has none. */
const RELATION: ExportColumn = { name: 'relation', type: 'string' };

function declare(owner: 'node' | 'edge', columns: ExportColumn[], mode: 'static' | 'dynamic' = 'static'): Markup {
  const attributes = columns.map(
    ({ name, type }) => markup`\n<attribute id="${name}" title="${name}" type="${type}"/>`,
  );
  return markup`<attributes class="${owner}" mode="${mode}">${attributes}\n</attributes>`;
}

function attvalues(columns: ExportColumn[], fields: ExportValue[], timed: Markup[] = []): Markup | null {
  const values = fields.flatMap((field, at) =>
    field === null ? [] : markup`<attvalue for="${columns[at]?.name}" value="${field}"/>`,
  );
  return values.length + timed.length > 0 ? markup`<attvalues>${values}${timed}</attvalues>` : null;
}

/** GEXF's XSDs misplace these in the main namespace, where NetworkX would not read them. */
function viz({ x, y, size, colour }: PersonStyle): Markup {
  const [r, g, b] = Buffer.from(colour.slice(1), 'hex');
  // Gephi's y points up, and a screen's down.
  return markup`<viz:color r="${r}" g="${g}" b="${b}"/><viz:position x="${x}" y="${-y}" z="0"/><viz:size value="${size}"/>`;
}

export function* gexf(table: Tabulation, version: keyof typeof NAMESPACES): Generator<Markup> {
  const namespace = NAMESPACES[version];
  const dynamics = table.hasMonths ? dynamicsOf(table) : null;
  const edgeColumns = [RELATION, ...table.edgeColumns, ...(dynamics ? [UNDATED_WEIGHT] : [])];
  yield XML_DECLARATION;
  yield markup`<gexf xmlns="${namespace}" xmlns:viz="${namespace}/viz" version="${version}">`;
  yield markup`<meta><creator>Parea ${VERSION}</creator></meta>`;
  // Intervals are the default of 1.3, and all that 1.2 knows.
  const mode = dynamics ? markup`mode="dynamic" timeformat="date"` : markup`mode="static"`;
  yield markup`<graph ${mode} defaultedgetype="directed">`;
  yield declare('node', table.nodeColumns);
  yield declare('edge', edgeColumns);
  if (dynamics) yield* [declare('node', [MONTHLY_POSTS], 'dynamic'), declare('edge', [MONTHLY_WEIGHT], 'dynamic')];
  yield markup`<nodes>`;
  for (const node of table.nodes()) {
    const { id, label, fields, mark } = node;
    const timed = dynamics?.ofNode(node);
    const values = attvalues(table.nodeColumns, fields, timed?.values);
    yield markup`<node id="${id}" label="${label}">${values}${timed?.spells}${mark && viz(mark)}</node>`;
  }
  yield markup`</nodes>\n<edges>`;
  for (const edge of table.edges()) {
    const { id, source, target, kind, weight, fields } = edge;
    const timed = dynamics?.ofEdge(edge);
    const kindAttribute = version === '1.3' ? markup` kind="${kind}"` : null;
    const values = attvalues(edgeColumns, [kind, ...fields, timed ? undatedWeightOf(edge) : null], timed?.values);
    yield markup`<edge id="${id}" source="${source}" target="${target}" weight="${weight}"${kindAttribute}>${values}${timed?.spells}</edge>`;
  }
  yield markup`</edges>\n</graph>\n</gexf>`;
}
