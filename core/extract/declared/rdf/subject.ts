// Whom a document of triples is about.
import { pageOfAddress } from '../../../url/normalise.ts';
import { collapseSpace } from '../../html/text.ts';
import { isSameAddress } from '../addresses.ts';
import { addressIn } from './describe.ts';
import type { RdfGraph, RdfValue, Resource } from './graph.ts';
import { isGroup, isProfileDocument } from './persons.ts';
import { NAME, SAME_AS, tieKindOf } from './vocabulary.ts';

const PAGE_TYPES = ['schema:webpage', 'schema:aboutpage'];
const ARTICLE_TYPE = /^schema:.*(?:article|posting|review|recipe)$/;

export interface RdfSubject {
  /** A person or a group. */
  resource: Resource;
  /** The document says so, and it was not inferred from the shape of the graph. */
  isStated: boolean;
}

/** What an HTML page says of itself outside its triples. */
export interface PageHints {
  /** Empty unless the page could be a profile. */
  title: string;
  /** Then the articles on it are its owner's, and not its subject. */
  isProfile: boolean;
}

function isThisPage(value: Pick<RdfValue, 'text'>, graph: RdfGraph): boolean {
  const address = addressIn(value, graph.url);
  return value.text === graph.url || (address !== null && isSameAddress(address, graph.url));
}

/** The resources that stand for the document itself. A file that was moved still calls itself by its old address. */
function documentsOf(graph: RdfGraph, isArticle: boolean): Resource[] {
  const here = graph.resources.filter(({ iri }) => isThisPage({ text: iri }, graph));
  const profiles = graph.resources.filter(
    (resource) => isProfileDocument(resource) && !resource.valueOfProperties.has('rdfs:seeAlso'),
  );
  const pages = graph.resources.filter(({ types }) => types.some((type) => PAGE_TYPES.includes(type)));
  return [...here, ...(profiles.length === 1 ? profiles : []), ...(isArticle ? [] : pages)];
}

function statedTopics(graph: RdfGraph, isArticle: boolean): Resource[] {
  const documents = documentsOf(graph, isArticle);
  const profiles = documents.filter(isProfileDocument);
  // An article's author may name the article as their page.
  const ownDocuments = new Set(isArticle ? profiles : documents);
  const isOwnDocument = (value: RdfValue) =>
    value.resource ? ownDocuments.has(value.resource) : !isArticle && isThisPage(value, graph);
  const backLinks = ['foaf:isPrimaryTopicOf', 'schema:mainEntityOfPage'];
  return [
    ...documents.flatMap((document) => document.resources('foaf:primaryTopic', 'schema:mainEntity')),
    ...graph.resources.filter((topic) => topic.values(...backLinks).some(isOwnDocument)),
    ...profiles.flatMap((profile) => profile.resources('schema:about')),
    // The maker of a web page is only its author.
    ...(graph.medium === 'file' ? documents : profiles).flatMap((document) => document.resources('foaf:maker')),
  ];
}

function only(candidates: Resource[]): Resource | undefined {
  return candidates.length === 1 ? candidates[0] : undefined;
}

function livesHere(person: Resource, graph: RdfGraph): boolean {
  return [{ text: person.iri }, ...person.values('schema:url')].some((value) => isThisPage(value, graph));
}

function statesTies(person: Resource): boolean {
  return [...person.properties.keys()].some(tieKindOf);
}

/** Many documents name no topic, and then speak for the one from whom all else in them hangs. */
function inferredTopic(graph: RdfGraph, persons: Resource[]): Resource | undefined {
  const isRoot = (resource: Resource) => !resource.valueOfProperties.size;
  const root = only(persons.filter(isRoot));
  // On a page, a lone description with nothing more to it may be a byline.
  if (graph.medium === 'page') return root && (statesTies(root) || root.values(...SAME_AS).length) ? root : undefined;
  const definedHere = persons.filter(({ address }) => address && isSameAddress(pageOfAddress(address), graph.url));
  return (
    only(definedHere.filter(({ iri }) => /#(?:me|i)$/.test(iri))) ??
    root ??
    only(graph.resources.filter((resource) => isGroup(resource) && isRoot(resource))) ??
    only(persons.filter(statesTies)) ??
    only(definedHere)
  );
}

/** A profile's title begins with the name of the person that it describes at its top level. */
function isNamedBy(title: string, person: Resource): boolean {
  const name = person.first(...NAME)?.text;
  return name !== undefined && !person.valueOfProperties.size && title.startsWith(collapseSpace(name));
}

export function subjectOf(
  graph: RdfGraph,
  persons: Resource[],
  { title, isProfile }: PageHints,
): RdfSubject | undefined {
  const isArticle = !isProfile && graph.resources.some(({ types }) => types.some((type) => ARTICLE_TYPE.test(type)));
  const personSet = new Set(persons);
  const stated =
    statedTopics(graph, isArticle).find((topic) => personSet.has(topic) || isGroup(topic)) ??
    (isArticle ? undefined : only(persons.filter((person) => livesHere(person, graph) || isNamedBy(title, person))));
  const resource = stated ?? (isArticle ? undefined : inferredTopic(graph, persons));
  return resource && { resource, isStated: resource === stated };
}
