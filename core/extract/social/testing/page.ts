// Parts for invented pages, and a short form of what mining finds on one.

import { explain } from '../../extract.ts';

const NAMES = ['Eleni Marou', 'Tom Alder', 'Ines Prado', 'Jan Novik', 'Aiko Mori', 'Omar Sayed', 'Lena Falk'];
const HANDLES = ['elmar', 'talder88', 'ines_p', 'jnovik', 'aikom', 'osayed', 'lenaf'];

export const PEOPLE = NAMES.map((name, at) => ({
  name,
  handle: HANDLES[at],
  slug: name.toLowerCase().replace(' ', '-'),
  id: 101 + 7 * at,
  at,
}));

/** The markup of some of the people. */
export const each = (draw, from = 0, to = 5) => PEOPLE.slice(from, to).map(draw).join('\n');

export const menu = (...items) =>
  `<ul>${items.map((item) => `<li><a href="/${item.toLowerCase().replaceAll(' ', '-')}">${item}</a></li>`).join('')}</ul>`;

export const PROSE =
  'The road climbs past the last houses, and from the saddle the whole bay lies open to the south, as it did before.';

/** A page inside a site's usual frame: a logo, a login form, a menu longer than most lists, and a footer. */
export function framed(title, main, head = '') {
  return `<!doctype html><html><head><title>${title}</title>${head}</head><body>
<div id="top"><a href="/"><img src="/logo.png" alt="Home"></a>
<form><label>Username:</label><input name="u"><label>Password:</label><input type="password"><a href="/lost">Forgot it?</a></form>
<div class="links">${menu('Home', 'News', 'Browse', 'Calendar', 'Search', 'Help', 'Rules', 'Gallery', 'Register')}</div></div>
<div id="page">${main}</div>
<div id="bottom">${menu('About us', 'Contact', 'Terms', 'Privacy')}<p>© 2020 The Example Company. Email: office@site.example</p></div>
</body></html>`;
}

export async function mined(url, markup, options = {}) {
  const source = { url, contentType: 'text/html; charset=utf-8', body: Buffer.from(markup) };
  const { findings, explanation } = await explain(source, options);
  const { owner, accounts, ties } = findings;
  const fieldsOf = (account) =>
    Object.fromEntries((account?.attributes ?? []).toReversed().map(({ name, value }) => [name, value]));
  const others = accounts.filter(({ key }) => key !== owner);
  return {
    source,
    findings,
    explanation,
    owner,
    fields: fieldsOf(accounts.find(({ key }) => key === owner)),
    people: others.map(({ key }) => key),
    names: others.map((account) => fieldsOf(account).name),
    ties: ties.map(({ from, to, kind }) => (from === owner ? `${kind} → ${to}` : `${kind} ← ${from}`)),
  };
}
