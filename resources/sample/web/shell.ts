import { INVENTED } from './markup.ts';
import { reply, type SampleResponse } from './reply.ts';

const SHOWS_TITLE = `document.getElementById('root').textContent = document.title;`;

/** A page that shows nothing until its script has run. */
export function scriptShell(title: string, head = '', script = SHOWS_TITLE): SampleResponse {
  return reply(
    'text/html',
    `<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<title>${title}</title>
<meta name="description" content="${INVENTED.en}">
${head}
</head>
<body><noscript>Please enable JavaScript to use this site.</noscript><div id="root"></div>
<script>${script}</script></body>
</html>
`,
  );
}
