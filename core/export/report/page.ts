import { withLetters } from '../../words/address.ts';
import type { Language } from '../../words/format.ts';
import { Markup, markup } from '../markup.ts';

const STYLE = new Markup(`
body { font: 15px/1.5 system-ui, sans-serif; color: #212529; background: #fff; max-width: 62rem; margin: 2.5rem auto; padding: 0 1.5rem }
h1 { font-size: 1.7rem; margin: 0 }
h2 { font-size: 1.25rem; margin: 2.5rem 0 .5rem; padding-top: 1rem; border-top: 2px solid #212529; break-after: avoid }
h3 { font-size: 1rem; margin: 1.5rem 0 .25rem; break-after: avoid }
a { color: #1864ab; text-decoration-color: #a5c4e4; text-underline-offset: .25em }
table { width: 100%; border-collapse: collapse; table-layout: fixed }
tr { break-inside: avoid }
th, td { padding: .45rem 1rem .45rem 0; border-top: 1px solid #dee2e6; text-align: start; vertical-align: top; overflow-wrap: anywhere }
th { width: 40%; font-weight: normal }
thead th { border: 0; color: #495057; font-size: .8125rem }
thead th + th { width: auto }
nav ul { columns: 14rem; margin: 1rem 0 0; padding: 0; list-style: none }
td { font-size: .875rem }
td p { margin: 0 0 .4rem }
q { display: block; margin: .2rem 0; padding-inline-start: .6rem; border-inline-start: 3px solid #ced4da }
small { display: block; color: #495057; font-size: .8125rem }
header p { color: #495057; margin: .3rem 0 }
.note { white-space: pre-wrap }`);

/** The page needs nothing outside itself, and its policy holds it to that. */
export function pageStart(language: Language, title: string): Markup {
  return markup`<!doctype html>
<html lang="${language}">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="referrer" content="no-referrer">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<style>${STYLE}</style>`;
}

/** Crawled text, which must not turn the line around it. */
export function foreign(text: string): Markup {
  return markup`<bdi>${text}</bdi>`;
}

export function link(url: string): Markup {
  return /^https?:\/\//.test(url) ? markup`<a href="${url}" dir="ltr">${withLetters(url)}</a>` : foreign(url);
}

type ReportRow = readonly [Markup, Markup | Markup[] | string];

/** Nothing for no rows. */
export function section(heading: Markup, rows: ReportRow[], columns: string[] = []): Markup {
  if (rows.length === 0) return markup``;
  const lines = rows.map(([name, value]) => markup`<tr><th scope="row">${name}</th><td>${value}</td></tr>\n`);
  const titles = columns.map((title) => markup`<th scope="col">${title}</th>`);
  const head = titles.length > 0 ? markup`<thead><tr>${titles}</tr></thead>` : '';
  return markup`${heading}\n<table>${head}\n${lines}</table>`;
}
