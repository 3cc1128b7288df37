/** Plain `SOCKS` is version 4, which undici lacks. Most such servers speak 5 too. */
const SCHEMES: Record<string, string> = { PROXY: 'http', HTTPS: 'https', SOCKS: 'socks5', SOCKS5: 'socks5' };

/** The first of the routes that Chromium names, as in `PROXY host:8080; DIRECT`. Empty for a direct one. */
export function proxyOfRoutes(routes: string): string {
  const [, kind = '', server] = /^\s*(\w+) +([^;\s]+)/.exec(routes) ?? [];
  return server ? `${SCHEMES[kind] ?? 'http'}://${server}` : '';
}
