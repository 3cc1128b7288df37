import type { Account, Attribute } from '../../../model/pages/claims.ts';
import type { Evidence } from '../../../model/pages/evidence.ts';
import type { OwnerFinding } from '../../../model/pages/explanation.ts';
import { looseAddress } from '../../../url/normalise.ts';
import { attributesOf, photoAmong } from '../fields/attributes.ts';
import { hintedFieldsAmong } from '../fields/hints.ts';
import type { PageContext } from '../page/context.ts';
import { isWebLink } from '../page/document.ts';
import { titlePartsOf } from '../page/topic.ts';
import type { PageReading } from '../reading.ts';
import { bareName } from '../vocabulary/bare-name.ts';
import type { FieldLabel } from '../vocabulary/words.ts';
import { MIN_SURE_VOTES, type OwnerName, ownerNamesOf } from './owner-name.ts';

function ownerAttributesOf(
  context: PageContext,
  reading: PageReading,
  owner: OwnerFinding,
  evidence: Evidence,
): Attribute[] {
  const { doc } = context;
  const named = (name: FieldLabel, naming: OwnerName | null): Attribute[] => {
    const place = naming?.node ? doc.placeOf(naming.node) : evidence.place;
    return naming?.text ? [{ name, value: naming.text, evidence: { ...evidence, rule: 'owner-name', place } }] : [];
  };
  if (owner.source === 'site' && !reading.isProfile) {
    const parts = doc.page.url === owner.key ? titlePartsOf(doc).slice(0, 1) : [];
    const home = doc.links.find(
      ({ href, text }) => href === owner.key && text && bareName(text) && !/^(?:home|αρχική)/i.test(text),
    );
    const { writers } = reading.site;
    // On a group's blog, each page names another author.
    const author = writers?.sole || ((writers?.names.length ?? 0) < 2 && doc.meta('author'));
    return named('name', {
      text: author || doc.meta('og:site_name') || home?.text || parts[0] || '',
      node: home ?? null,
    });
  }
  const { ownLeaves, isProfile } = reading;
  const fields = isProfile ? [...reading.fields, ...hintedFieldsAmong(doc, ownLeaves, reading.fields)] : [];
  const attributes = attributesOf(doc, fields);
  const labelled = (name: FieldLabel) => attributes.filter((attribute) => attribute.name === name);
  const { learned, shown, real, handle } = ownerNamesOf(context, reading.site, owner.key, ownLeaves);
  const [[given], [family]] = [labelled('given-name'), labelled('family-name')];
  const joined = given && family ? [{ ...given, name: 'name', value: `${given.value} ${family.value}` }] : [];
  const realNames = [...labelled('name'), ...joined, ...named('name', real)];
  // The name by which the site links her is the one that its members know.
  const [name] = [...named('name', learned), ...realNames, ...named('name', shown), ...named('name', handle)];
  const realName = realNames.slice(0, 1).filter(({ value }) => value !== name?.value);
  const nicknames = [
    ...labelled('nickname'),
    ...named('nickname', shown && shown.votes >= MIN_SURE_VOTES ? shown : null),
    ...named('nickname', handle),
  ];
  const nickname = nicknames.find(({ value }) => value !== name?.value) ?? labelled('nickname')[0];
  const others = attributes.filter((attribute) => attribute.name !== 'name' && attribute.name !== 'nickname');
  // The signed-in reader has a portrait on the page too, and so has a lone follower.
  const isOthers = (href: string) => {
    const { subject, ids } = doc.addresses.read(href);
    return subject === 'person' && !ids.some((id) => doc.address.ids.includes(id)) && href !== owner.key;
  };
  const pictures = isProfile
    ? ownLeaves.filter((leaf) => leaf.tag === 'img' && !(isWebLink(leaf) && isOthers(leaf.href)))
    : [];
  return [name ?? [], realName, nickname ?? [], others, photoAmong(doc, pictures, evidence)].flat();
}

export function ownerAccountOf(
  context: PageContext,
  reading: PageReading,
  owner: OwnerFinding,
  confidence: number,
): Account {
  const { doc, clues } = context;
  const evidence: Evidence = { method: 'depta', rule: `owner:${owner.source}`, place: owner.place ?? 0, confidence };
  const isLinked = clues.links.some(({ address }) => looseAddress(address.url) === looseAddress(clues.stripped.url));
  const isOwnAddress = isLinked || (reading.isProfile && clues.stripped.url === doc.page.url);
  const others =
    isOwnAddress && looseAddress(clues.stripped.url) !== looseAddress(owner.key) ? [clues.stripped.url] : [];
  const attributes = ownerAttributesOf(context, reading, owner, evidence);
  return { key: owner.key, urls: [owner.key, ...others], attributes, identifiers: [], evidence };
}
