import type { Account } from '../../../model/pages/claims.ts';
import type { Evidence } from '../../../model/pages/evidence.ts';
import { normaliseAddress } from '../../../url/normalise.ts';
import { addAttribute, addMailbox, addMailboxHash, declaredBy } from '../account.ts';
import type { RdfValue, Resource } from './graph.ts';
import * as terms from './vocabulary.ts';

const ADDRESS_PARTS = ['schema:addressLocality', 'schema:addressRegion', 'schema:addressCountry'];
/** Read elsewhere, or about the page and not the person. */
const NOT_ATTRIBUTES = new Set([
  ...terms.NAME,
  ...terms.LABEL,
  ...terms.SAME_AS,
  'schema:url',
  'schema:mainEntityOfPage',
]);

export function evidenceOf(property: string, { place }: RdfValue): Evidence {
  return declaredBy(terms.methodOf(property), property, place);
}

/** JSON-LD and microdata often give an address as plain text, and sometimes a relative one. */
export function addressIn({ text }: Pick<RdfValue, 'text'>, pageUrl: string): string | null {
  return normaliseAddress(text, /^[/#]/.test(text) ? pageUrl : undefined);
}

function placeNameOf(place: Resource): string {
  const postal = place.first('schema:address')?.resource ?? place;
  const parts = ADDRESS_PARTS.flatMap((part) => postal.first(part) ?? []);
  return parts.flatMap((part) => (part.resource?.first('schema:name') ?? part).text || []).join(', ');
}

/** A value in words: for a place or an employer its name, for a picture its address. */
function wordsOf({ text, resource }: RdfValue, isPicture: boolean): string {
  if (isPicture) return resource?.first('schema:url', 'schema:contentUrl')?.text ?? text;
  const name = resource && (resource.first(...terms.NAME, ...terms.LABEL)?.text ?? placeNameOf(resource));
  return name || text.replace(/^tel:|^https?:\/\/schema\.org\//, '');
}

function addNames(account: Account, person: Resource): void {
  const addAll = (properties: string[]) => {
    for (const property of properties) {
      for (const value of person.values(property)) {
        if (!value.resource) addAttribute(account, 'name', value.text, evidenceOf(property, value));
      }
    }
  };
  addAll(terms.NAME);
  if (account.attributes.length) return;
  const parts = [person.first(...terms.GIVEN_NAME)?.text, person.first(...terms.FAMILY_NAME)?.text];
  addAttribute(account, 'name', parts.join(' '));
  if (!account.attributes.length) addAll(terms.LABEL);
}

function addValue(account: Account, property: string, value: RdfValue, pageUrl: string): void {
  const evidence = evidenceOf(property, value);
  const identifier = terms.IDENTIFIERS.get(property);
  const address = identifier && addressIn(value, pageUrl);
  if (address) account.identifiers.push({ property: identifier, value: address });
  if (terms.MAILBOX.includes(property)) addMailbox(account, value.text, evidence);
  else if (property === terms.MAILBOX_HASH) addMailboxHash(account, value.text);
  else if (identifier !== 'document') {
    const name = terms.ATTRIBUTES.get(property) ?? property.slice(property.indexOf(':') + 1);
    addAttribute(account, name, wordsOf(value, name === 'photo'), evidence);
  }
}

/** Gives an account the attributes and identifiers of the resource that it stands for. */
export function describe(account: Account, person: Resource, pageUrl: string): void {
  addNames(account, person);
  for (const [property, values] of person.properties) {
    if (NOT_ATTRIBUTES.has(property) || terms.tieKindOf(property)) continue;
    for (const value of values) addValue(account, property, value, pageUrl);
  }
}
