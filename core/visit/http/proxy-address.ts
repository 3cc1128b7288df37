import { getProxyForUrl } from 'proxy-from-env';

const PROXY_VARIABLES = ['http_proxy', 'https_proxy', 'all_proxy', 'no_proxy'];

function variable(name: string): string | undefined {
  return process.env[name] || process.env[name.toUpperCase()];
}

/** The environment overrides the system, also where its NO_PROXY sends a host directly. */
export function hasProxyVariable(): boolean {
  return PROXY_VARIABLES.some(variable);
}

/** Empty for none. The variables mean what they do to curl. */
export function proxyOfEnvironment({ href }: URL): string {
  // undici always leaves the name to the proxy, and does not know the scheme that asks for it.
  const proxy = getProxyForUrl(href).replace(/^socks5h:/i, 'socks5:');
  // proxy-from-env gives a bare `host:port` the scheme of the page, though such a proxy speaks no TLS.
  return PROXY_VARIABLES.map(variable).includes(proxy) ? proxy : proxy.replace(/^https:/, 'http:');
}
