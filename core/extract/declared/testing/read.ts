import { firstValue } from '../../../model/pages/claims.ts';
import { extract } from '../../extract.ts';

const isDeclared = ({ evidence }) => evidence.method !== 'depta';

/** The findings of one document, with its declared people and ties in a form that is short to compare. */
export async function read(body, { url = 'https://anna.example/', type = 'text/html', list } = {}) {
  const text = typeof body === 'object' && !Buffer.isBuffer(body) ? JSON.stringify(body) : body;
  const findings = await extract({ url, contentType: type, body: Buffer.from(text), list });
  const accountOf = (key) => findings.accounts.find((account) => account.key === key);
  const labelOf = (key) => firstValue(accountOf(key), 'name') ?? key;
  const people = findings.accounts.filter(isDeclared);
  const person = (name) => people.find(({ key }) => labelOf(key) === name);
  return {
    ...findings,
    person,
    names: people.flatMap((account) => firstValue(account, 'name') ?? []).sort(),
    ownerName: findings.owner && labelOf(findings.owner),
    tieLines: findings.ties.filter(isDeclared).map(({ from, to, kind }) => `${labelOf(from)} ${kind} ${labelOf(to)}`),
    leadLines: findings.leads.map(({ role, url }) => `${role} ${url}`),
    sameAsLines: findings.sameAs.filter(isDeclared).map(({ kind, url }) => `${kind} ${url}`),
    fieldsOf: (name) =>
      Object.fromEntries(
        person(name)
          .attributes.toReversed()
          .map((one) => [one.name, one.value]),
      ),
  };
}
