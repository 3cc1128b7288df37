import type { Attribute, Claims } from '../model/pages/claims.ts';

const MAILBOX = /^([\w.+-]{2,64})@[\w-]{1,64}(?:\.[\w-]{1,64})+$/;

function shortened(attribute: Attribute): Attribute {
  const isName = attribute.name === 'name' || attribute.name === 'nickname';
  const [, firstPart] = (isName && MAILBOX.exec(attribute.value)) || [];
  return firstPart ? { ...attribute, value: firstPart } : attribute;
}

/** A member who is shown as a mail address goes by its first part, as in her posts. Exports would mask the whole. */
export function withMailboxesAsNames(claims: Claims): Claims {
  const accounts = claims.accounts.map((account) => ({ ...account, attributes: account.attributes.map(shortened) }));
  return { ...claims, accounts };
}
