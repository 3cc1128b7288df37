import type { HtmlPage } from '../../html/page.ts';
import type { Element } from '../../html/tree.ts';
import type { RdfGraph } from './graph.ts';

const PERSON_TERM = /knows|primaryTopic|(?:given|family|first|last|sur)name|family_name/i;

/** Open Graph puts RDFa attributes on most pages, so only a term about people is worth the parser. */
function speaksOfPeople({ attrs }: Element): boolean {
  return attrs.some(({ name, value }) => {
    if (name === 'typeof') return /person/i.test(value);
    if (name === 'property' || name === 'rel' || name === 'rev') return PERSON_TERM.test(value);
    return (name === 'prefix' || name === 'vocab' || name.startsWith('xmlns:')) && value.includes('/relationship');
  });
}

export async function addRdfa(graph: RdfGraph, page: HtmlPage): Promise<void> {
  if (!page.elements.some(speaksOfPeople)) return;
  const { walkRdfa } = await import('./rdfa-walk.ts');
  walkRdfa(graph, page);
}
