// Parameters that name the visit and not the page. Left in, they make every link to one page look new.

const TRACKING = /^(?:utm_\w+|fbclid|gclid|dclid|msclkid|yclid|igshid|mc_[ce]id|_ga|_gl|xg_source)(?:=|$)/i;
const SESSION = /^(?:phpsessid|jsessionid|aspsessionid\w*|cfid|cftoken|oscsid|zenid)=/i;
// `sid=12` is often a story and `s=word` a search, so these go only when the value looks like a random token.
const SESSION_IF_TOKEN = /^(?:s=[\da-f]{32}|(?:sid|sess|sessid|session|session_?id)=(?=\d*[a-z])[\da-z]{16,})$/i;
const PATH_SESSION = /;(?:jsessionid|phpsessid)=[^/;]*/gi;

function isNoise(parameter: string): boolean {
  return parameter === '' || TRACKING.test(parameter) || SESSION.test(parameter) || SESSION_IF_TOKEN.test(parameter);
}

/** The path and query without session and tracking parameters. What stays keeps its order and spelling. */
export function withoutNoise(path: string, search: string): string {
  const plainPath = path.replace(PATH_SESSION, '');
  if (!search) return plainPath;
  const query = search
    .slice(1)
    .split('&')
    .filter((parameter) => !isNoise(parameter))
    .join('&');
  return plainPath + (query && `?${query}`);
}
