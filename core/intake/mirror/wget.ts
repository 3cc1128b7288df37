// wget names a file after its address: `HOST/PATH?QUERY`, with `index.html` for a folder and, if asked, `.html` added.
// It undoes the address's escapes, and then escapes what a name cannot hold: `/`, and on Windows `:` and `?` too.

import { isIP } from 'node:net';
import { parse } from 'tldts';

const SCRIPT = String.raw`\.(?:php\d?|phtml|[aj]spx?|cgi|pl|cfm|do|s?html?)`;
/** wget for Windows writes `@`. Unpacking there gives `_`, and Cygwin, WSL and macOS's shares give U+F03F. */
const QUERY_MARK = new RegExp(
  String.raw`[?\uf03f]|%3F|(?<=${SCRIPT})@|(?<=.)@(?=[\w-]+=)|(?<=${SCRIPT})_(?=[\w-]+=)`,
  'i',
);
const SCRIPT_WITH_ENDING = new RegExp(String.raw`(?<=${SCRIPT})(?:\.\d)?\.html$`, 'i');
const RESERVED_DOMAIN = /^localhost$|\.(?:example|test|local)$/;

/** The host that a folder is named after. The port follows `:`, or `+` on Windows, or `_` with HTTrack. */
export function hostIn(folderName: string): string | null {
  const [, name = '', port] = /^([a-z\d.-]+)(?:[:+_\uf03a](\d{2,5}))?$/.exec(folderName) ?? [];
  const { isIcann, domain } = parse(name);
  const isHost = (isIcann && domain !== null) || isIP(name) === 4 || RESERVED_DOMAIN.test(name);
  return isHost && URL.canParse(`http://${name}:${port ?? 80}`) ? name + (port ? `:${port}` : '') : null;
}

/** A path in the copy as the path and query that it stands for. A plain `.html` is left, since it may be the site's own. */
export function wgetAddress(path: string): string {
  const nameAt = path.lastIndexOf('/') + 1;
  const name = path.slice(nameAt);
  const mark = QUERY_MARK.exec(name);
  const file = name.slice(0, mark?.index).replace(SCRIPT_WITH_ENDING, '');
  const query = mark ? `?${name.slice(mark.index + mark[0].length).replace(/\.html$/, '')}` : '';
  const address = path.slice(0, nameAt) + (file === 'index.html' ? '' : file) + query;
  return address.replaceAll('%3A', ':').replace(/#|%(?![\da-f]{2})/gi, encodeURIComponent);
}

export function withoutHtml(address: string): string {
  return address.replace(/^([^?]*)\.html$/, '$1');
}
