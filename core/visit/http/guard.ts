// Keeps a crawled page from steering Parea at the analyst's own machine or network.

import { lookup } from 'node:dns';
import type { LookupFunction } from 'node:net';
import ipaddr from 'ipaddr.js';

export const PRIVATE_ADDRESS = 'PAREA_PRIVATE_ADDRESS';

const GLOBAL_UNICAST = ipaddr.IPv6.parseCIDR('2000::/3');

function isPrivateAddress(text: string): boolean {
  const address = ipaddr.process(text);
  if (address instanceof ipaddr.IPv4) return address.range() !== 'unicast';
  // A network with only IPv6 reaches every IPv4 site through NAT64, so the address inside decides.
  if (address.range() === 'rfc6052') return isPrivateAddress(address.toByteArray().slice(-4).join('.'));
  return address.range() !== 'unicast' || !address.match(GLOBAL_UNICAST);
}

/** What a URL's `hostname` shows without a lookup. Any other name is checked when it is resolved. */
export function isPrivateHost(hostname: string): boolean {
  const bare = hostname.replace(/^\[|\]$/g, '');
  return ipaddr.isValid(bare) ? isPrivateAddress(bare) : /(?:^|\.)localhost\.?$/.test(bare);
}

/** A name that only a private network can know. */
export function isIntranetName(hostname: string): boolean {
  return /^[^.:]+\.?$|\.(?:local|localdomain|internal|intranet|lan|corp|home|home\.arpa)\.?$/.test(hostname);
}

/** For a socket. The addresses that are checked are the very ones that it connects to, so no second answer can differ. */
export function guardedLookup(resolve: LookupFunction = lookup): LookupFunction {
  return (hostname, options, callback) =>
    resolve(hostname, options, (error, found, family) => {
      const addresses = error ? [] : [found].flat().map((one) => (typeof one === 'string' ? one : one.address));
      if (!addresses.some(isPrivateAddress)) return callback(error, found, family);
      callback(Object.assign(new Error('The name has a private address.'), { code: PRIVATE_ADDRESS }), []);
    });
}
