import type { Mark } from '../../model/annotations.ts';
import { VERSION } from '../../model/version.ts';
import { type Markup, markup, XML_DECLARATION } from '../markup.ts';
import type { Column, Field, Tabulation } from '../tabulation.ts';

/** Readers compare these to the letter. */
const NAMESPACES = { '1.3': 'http://gexf.net/1.3', '1.2': 'http://www.gexf.net/1.2draft' };
/** Not every reader keeps an edge's `kind`, and 1.2 has none. */
const RELATION: Column = { name: 'relation', type: 'string' };

function declare(owner: 'node' | 'edge', columns: Column[]): Markup {
  const attributes = columns.map(
    ({ name, type }) => markup`\n<attribute id="${name}" title="${name}" type="${type}"/>`,
  );
  return markup`<attributes class="${owner}">${attributes}\n</attributes>`;
}

function attvalues(columns: Column[], fields: Field[]): Markup | null {
  const values = fields.flatMap((field, at) =>
    field === null ? [] : markup`<attvalue for="${columns[at]?.name}" value="${field}"/>`,
  );
  return values.length ? markup`<attvalues>${values}</attvalues>` : null;
}

function viz({ x, y, size, colour }: Mark): Markup {
  const [r, g, b] = Buffer.from(colour.slice(1), 'hex');
  // Gephi's y points up, and a screen's down.
  return markup`<viz:color r="${r}" g="${g}" b="${b}"/><viz:position x="${x}" y="${-y}" z="0"/><viz:size value="${size}"/>`;
}

export function* gexf(table: Tabulation, version: keyof typeof NAMESPACES): Generator<Markup> {
  const namespace = NAMESPACES[version];
  const edgeColumns = [RELATION, ...table.edgeColumns];
  yield XML_DECLARATION;
  yield markup`<gexf xmlns="${namespace}" xmlns:viz="${namespace}/viz" version="${version}">`;
  yield markup`<meta><creator>Parea ${VERSION}</creator></meta>`;
  yield markup`<graph mode="static" defaultedgetype="directed">`;
  yield declare('node', table.nodeColumns);
  yield declare('edge', edgeColumns);
  yield markup`<nodes>`;
  for (const { id, label, fields, mark } of table.nodes()) {
    yield markup`<node id="${id}" label="${label}">${attvalues(table.nodeColumns, fields)}${mark && viz(mark)}</node>`;
  }
  yield markup`</nodes>\n<edges>`;
  for (const { id, source, target, kind, weight, fields } of table.edges()) {
    const kindAttribute = version === '1.3' ? markup` kind="${kind}"` : null;
    const values = attvalues(edgeColumns, [kind, ...fields]);
    yield markup`<edge id="${id}" source="${source}" target="${target}" weight="${weight}"${kindAttribute}>${values}</edge>`;
  }
  yield markup`</edges>\n</graph>\n</gexf>`;
}
