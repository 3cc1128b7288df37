import type { Term } from '@rdfjs/types';
import type { Place } from '../../../model/pages/evidence.ts';
import type { Obstacle } from '../../../model/pages/findings.ts';
import { normaliseAddress } from '../../../url/normalise.ts';
import { MAX_VALUE_CHARS } from '../account.ts';

/** Each vocabulary under the spellings that are in use. Statements in any other are dropped. */
const NAMESPACES = Object.entries({
  foaf: /^https?:\/\/xmlns\.com\/foaf\/0\.1\//,
  // data-vocabulary.org was schema.org's forerunner, and has the same terms for a person.
  schema: /^https?:\/\/(?:www\.|rdf\.)?(?:schema|data-vocabulary)\.org\/?#?/i,
  rel: /^https?:\/\/(?:purl\.org\/vocab|vocab\.org|www\.perceive\.net\/schemas(?:\/\d+)?)\/relationship[/#]/,
  rdf: /^http:\/\/www\.w3\.org\/1999\/02\/22-rdf-syntax-ns#/,
  rdfs: /^http:\/\/www\.w3\.org\/2000\/01\/rdf-schema#/,
  owl: /^http:\/\/www\.w3\.org\/2002\/07\/owl#/,
});

/** `foaf:name` for FOAF's IRI of that term; null in a vocabulary that Parea does not read. */
function shortNameOf(iri: string): string | null {
  for (const [prefix, namespace] of NAMESPACES) if (namespace.test(iri)) return iri.replace(namespace, `${prefix}:`);
  return null;
}

/** The object of a statement: a resource, whose IRI is then the text, or a literal. */
export interface RdfValue {
  text: string;
  resource?: Resource;
  place: Place | null;
}

export class Resource {
  /** Empty for a blank node. */
  readonly iri: string;
  place: Place | null;
  /** In lower case, such as `foaf:person`, because pages get the case wrong. */
  readonly types: string[] = [];
  readonly properties = new Map<string, RdfValue[]>();
  /** The properties of which this is a value. */
  readonly valueOfProperties = new Set<string>();

  constructor(iri: string, place: Place | null) {
    this.iri = iri;
    this.place = place;
  }

  get address(): string | null {
    return normaliseAddress(this.iri);
  }

  values(...properties: string[]): RdfValue[] {
    return properties.flatMap((property) => this.properties.get(property) ?? []);
  }

  /** Unlike `values`, costs the same however many there are. */
  first(...properties: string[]): RdfValue | undefined {
    return properties.map((property) => this.properties.get(property)?.[0]).find(Boolean);
  }

  resources(...properties: string[]): Resource[] {
    return this.values(...properties).flatMap(({ resource }) => resource ?? []);
  }
}

/** The statements of one document by subject, whichever syntax they came in. */
export class RdfGraph {
  readonly url: string;
  /** A file is all data; a page only has some embedded in it. */
  readonly medium: 'file' | 'page';
  readonly resources: Resource[] = [];
  obstacle: Obstacle | null = null;
  readonly #byId = new Map<string, Resource>();
  readonly #shortNames = new Map<string, string | null>();

  constructor(url: string, medium: 'file' | 'page') {
    this.url = url;
    this.medium = medium;
  }

  /** The resource with an IRI or a `_:` label; without either, a new blank node. */
  resource(id: string | undefined, place: Place | null): Resource {
    let resource = id === undefined ? undefined : this.#byId.get(id);
    if (!resource) {
      resource = new Resource(id === undefined || id.startsWith('_:') ? '' : id, place);
      this.resources.push(resource);
      if (id !== undefined) this.#byId.set(id, resource);
    }
    return resource;
  }

  addType(subject: Resource, typeIri: string, place: Place | null): void {
    // Where a resource is typed is where it is described; an earlier mention is only a reference.
    if (!subject.types.length) subject.place = place;
    subject.types.push((this.#shortName(typeIri) ?? typeIri).toLowerCase());
  }

  add(subject: Resource, predicateIri: string, object: Resource | string, place: Place | null): void {
    const property = this.#shortName(predicateIri);
    if (!property) return;
    const value: RdfValue =
      typeof object === 'string'
        ? { text: object.trim().slice(0, MAX_VALUE_CHARS), place }
        : { text: object.iri, resource: object, place };
    if (!value.text && !value.resource) return;
    if (property === 'rdf:type') {
      this.addType(subject, value.text, place);
      return;
    }
    value.resource?.valueOfProperties.add(property);
    const values = subject.properties.get(property);
    if (values) values.push(value);
    else subject.properties.set(property, [value]);
  }

  /** Adds a triple as RDF/JS parsers give it. Variables and quoted triples assert nothing. */
  addTerms(subject: Term, predicate: Term, object: Term, place: Place | null = null): void {
    const from = this.#resourceOf(subject, place);
    const to = object.termType === 'Literal' ? object.value : this.#resourceOf(object, place);
    if (from && to) this.add(from, predicate.value, to, place);
  }

  #resourceOf({ termType, value }: Term, place: Place | null): Resource | null {
    if (termType === 'BlankNode') return this.resource(`_:${value}`, place);
    return termType === 'NamedNode' ? this.resource(value, place) : null;
  }

  #shortName(iri: string): string | null {
    let name = this.#shortNames.get(iri);
    if (name === undefined) {
      name = shortNameOf(iri);
      this.#shortNames.set(iri, name);
    }
    return name;
  }
}
