import { type Route, reply } from './reply.ts';

export interface Theme {
  accent: string;
  paper: string;
  font: 'serif' | 'sans' | 'mono';
  /** The site's own rules. */
  rules?: string;
}

const FONTS: Record<Theme['font'], string> = {
  serif: 'Georgia, "Noto Serif", "DejaVu Serif", serif',
  sans: 'system-ui, "Segoe UI", "Noto Sans", sans-serif',
  mono: 'Consolas, Menlo, "DejaVu Sans Mono", monospace',
};

const SHARED_RULES = `
* { box-sizing: border-box; }
body { margin: 0; background: var(--paper); color: #26231f; font: 16px/1.55 var(--font); }
a { color: var(--accent); }
h1 { font-size: 1.7em; line-height: 1.2; margin: 0 0 .5em; }
h2 { font-size: 1.15em; margin: 1.2em 0 .4em; }
main { max-width: 920px; margin: 0 auto; padding: 24px; }
footer { padding: 20px; border-top: 1px dashed #0003; color: #5c5750; font-size: .8em; text-align: center; }
table { width: 100%; border-collapse: collapse; background: #fff; }
th, td { padding: 7px 12px; border-bottom: 1px solid #0002; text-align: left; }
.masthead { display: flex; flex-wrap: wrap; gap: 8px 24px; align-items: center; justify-content: space-between;
  padding: 16px 24px; background: var(--accent); color: #fff; }
.masthead a { margin-right: 14px; color: #fff; text-decoration: none; }
.brand { font-size: 1.4em; font-weight: bold; }
.brand small { display: block; font-size: .58em; font-weight: normal; }
.avatar { border-radius: 50%; vertical-align: middle; }
.muted { color: #5c5750; font-size: .88em; }
.box { margin-bottom: 16px; padding: 18px; border-radius: 10px; background: #fff; box-shadow: 0 1px 3px #0002; }
.box > h2:first-child { margin-top: 0; }
.columns { display: grid; grid-template-columns: 2fr minmax(220px, 1fr); gap: 24px; align-items: start; }
.grid { display: grid; grid-template-columns: repeat(auto-fill, minmax(200px, 1fr)); gap: 0 16px; padding: 0;
  list-style: none; }
@media (max-width: 560px) { .columns { display: block; } }
`;

export function stylesheet(origin: string, { accent, paper, font, rules = '' }: Theme): Route {
  const variables = `:root { --accent: ${accent}; --paper: ${paper}; --font: ${FONTS[font]}; }`;
  return [`${origin}/style.css`, () => reply('text/css', `${variables}${SHARED_RULES}${rules}\n`)];
}
