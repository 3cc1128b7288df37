import { unescape as decodeLeniently } from 'node:querystring';
import { domainToUnicode } from 'node:url';
import { withoutDirections } from '../../model/direction.ts';
import { HEARSAY_RANK, type KnownAccount, type RankedValue } from '../claims/accounts.ts';
import { methodsIn } from '../method-set.ts';

const HANDLE_IN_PATH = /^\/(?:@|(?:users?|u|accounts|profile)\/)([^/?#]+)$/;

/** `@anna@kyma.example` for an actor, and otherwise the address as one would say it. */
function labelOfAddress({ loose, site, methods, pastMethods }: KnownAccount): string {
  if (!loose) return site ? `? (${site})` : '?';
  const [, host = '', rest = ''] = /^([^/?#]*)(.*)$/s.exec(loose) ?? [];
  const path = withoutDirections(decodeLeniently(rest.replace(/#(?:me|i|this)$/, '')));
  const shownHost = (host.includes('xn--') && domainToUnicode(host)) || host;
  const handle = methodsIn(methods | pastMethods).includes('activitypub') && HANDLE_IN_PATH.exec(path)?.[1];
  return handle ? `@${handle}@${shownHost}` : shownHost + path;
}

/** What people call themselves comes before what others call them, even if it is only a nickname. */
export function labelOf(values: readonly RankedValue[], leader: KnownAccount): string {
  const name = values.find((value) => value.name === 'name');
  if (name && name.rank < HEARSAY_RANK) return name.value;
  const nickname = values.find((value) => value.name === 'nickname');
  const best = nickname && nickname.rank < HEARSAY_RANK ? nickname : (name ?? nickname);
  return best?.value ?? labelOfAddress(leader);
}
