import { getDomain } from 'tldts';

/**
 * What a person would call one site: the registrable domain, each blog on a shared host being its own, or a bare
 * address with its port.
 */
export function siteOf(address: string): string {
  const { host, hostname } = new URL(address);
  return getDomain(hostname, { allowPrivateDomains: true, extractHostname: false }) ?? host;
}
