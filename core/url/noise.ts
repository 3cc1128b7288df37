// Parameters that name the visit and not the page. Left in, they make every link to one page look new.

const TRACKING = /^(?:utm_\w+|fbclid|gclid|dclid|msclkid|yclid|igshid|mc_[ce]id|_ga|_gl|xg_source)(?:=|$)/i;
const SESSION = /^(?:phpsessid|jsessionid|aspsessionid\w*|cfid|cftoken|oscsid|zenid|sesc)(?:=|$)/i;
// `sid=12` is often a story and `s=word` a search, so these go only when the value is empty or looks like a random token.
const SESSION_IF_TOKEN =
  /^(?:s=(?:[\da-f]{32})?|(?:sid|sess|sessid|session|session_?id)=(?:(?=\d*[a-z])[\da-z]{16,}|\d{26,})?)$/i;
const PATH_SESSION = /;(?:jsessionid|phpsessid)=[^/;]*/gi;

function isNoise(parameter: string): boolean {
  return TRACKING.test(parameter) || SESSION.test(parameter) || SESSION_IF_TOKEN.test(parameter);
}

/** Some forums part their parameters with semicolons, and an `&amp;` that was escaped twice leaves one too. */
function withoutNoisyParts(parameter: string): string {
  const parts = parameter.split(';');
  const kept = parts.filter((part) => !isNoise(part));
  if (kept.length === parts.length) return parameter;
  return kept.join() === 'amp' || TRACKING.test(parameter) ? '' : kept.join(';');
}

/** The path and query without session and tracking parameters. What stays keeps its order and spelling. */
export function withoutNoise(path: string, search: string): string {
  const plainPath = path.replace(PATH_SESSION, '');
  if (!search) return plainPath;
  const query = search.slice(1).split('&').map(withoutNoisyParts).filter(Boolean).join('&');
  return plainPath + (query && `?${query}`);
}
