import { DataFactory, Parser, type Quad, type Term, Writer } from 'n3';
import { groupBy } from '../../extract/join.ts';
import { cutItems, type DataCutting, type DeclaredItem, type ItemField, localName } from './items.ts';

const { literal, namedNode, quad } = DataFactory;

/** Up to the first fault, as extraction reads it. */
function parse(text: string, baseIRI: string): Promise<Quad[]> {
  const quads: Quad[] = [];
  return new Promise((resolve) => {
    new Parser({ baseIRI }).parse(`${text}\n`, (_, next) => (next ? quads.push(next) : resolve(quads)));
  });
}

/** Null if nothing was cut. */
export async function cutTurtle(text: string, cutting: DataCutting): Promise<string | null> {
  const triples = (await parse(text, cutting.parting.url)).map(({ subject, predicate, object }) => ({
    subject: subject as Term,
    predicate,
    object: object as Term,
  }));
  const items = [...groupBy(triples, ({ subject }) => [subject.id]).values()].map((about): DeclaredItem => {
    const fields = about.flatMap((triple): ItemField[] => {
      const { termType, value } = triple.object;
      const set = (cut: string) => {
        triple.object = termType === 'Literal' || !URL.canParse(cut) ? literal(cut) : namedNode(cut);
      };
      return termType === 'BlankNode' ? [] : [{ name: localName(triple.predicate.value), text: value, set }];
    });
    const subject = about[0]?.subject;
    const set = (cut: string) => {
      for (const triple of about) triple.subject = namedNode(cut);
    };
    if (subject?.termType === 'NamedNode') fields.push({ name: 'about', text: subject.value, set });
    return { name: '', fields, items: [] };
  });
  if (!cutItems(items, cutting)) return null;
  const quads = triples.map(({ subject, predicate, object }) =>
    quad(subject as Quad['subject'], predicate, object as Quad['object']),
  );
  return new Writer({ format: 'N-Triples' }).quadsToString(quads);
}
