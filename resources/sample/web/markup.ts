// Every text here is the sample's own and holds no markup characters, so only addresses need escaping.

import type { SampleLanguage, SamplePerson } from '../community/model.ts';
import { reply, type SampleResponse } from './reply.ts';

export function each<T>(items: readonly T[], draw: (item: T, index: number) => string): string {
  return items.map(draw).join('\n');
}

export function link(href: string, content: string, attributes = ''): string {
  return `<a href="${href.replaceAll('&', '&amp;')}"${attributes && ` ${attributes}`}>${content}</a>`;
}

/** A name as the subject of a Greek sentence, with its article. */
export function the({ name, gender }: SamplePerson): string {
  return `${gender === 'female' ? 'η' : 'ο'} ${name}`;
}

/** What the pages of a site share. */
export interface PageFrame {
  name: string;
  tagline: string;
  language: SampleLanguage;
  menu: [href: string, label: string][];
}

export interface Content {
  title: string;
  main: string;
  head?: string;
  language?: SampleLanguage;
}

export const INVENTED: Record<SampleLanguage, string> = {
  el: 'Επινοημένος ιστότοπος, μέρος του δείγματος του Parea. Κανένα πρόσωπο εδώ δεν είναι πραγματικό.',
  en: 'An invented site, part of the Parea sample. Nobody here is real.',
};

export function framed(
  frame: PageFrame,
  { title, main, head = '', language = frame.language }: Content,
  charset = 'utf-8',
) {
  return `<!DOCTYPE html>
<html lang="${language}">
<head>
<meta charset="${charset}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title} | ${frame.name}</title>
<link rel="stylesheet" href="/style.css">
${head}
</head>
<body>
<header class="masthead">
<div class="brand">${frame.name} <small>${frame.tagline}</small></div>
<nav>${each(frame.menu, ([href, label]) => link(href, label))}</nav>
</header>
<main>
${main}
</main>
<footer>${INVENTED[language]}</footer>
</body>
</html>
`;
}

export function page(frame: PageFrame, content: Content): SampleResponse {
  return reply('text/html', framed(frame, content));
}

/** Cuts a list into pages. Up to two items left over stay on the last page, as many sites arrange. */
export function paged<T>(items: readonly T[], size: number): T[][] {
  const count = Math.max(1, Math.ceil((items.length - 2) / size));
  return Array.from({ length: count }, (_, index) =>
    items.slice(index * size, index === count - 1 ? undefined : (index + 1) * size),
  );
}
