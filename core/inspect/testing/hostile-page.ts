import { friendsPage } from '../../intake/testing/files.ts';

/** A list of friends that tries every way to run a script or to reach `origin`. A script that ran would retitle it. */
export function hostilePage(origin) {
  const run = `document.title='ran';top.ran=true;fetch('${origin}/script')`;
  const head = `
    <base href="${origin}/base/"><meta http-equiv="refresh" content="0;url=${origin}/refresh">
    <script>${run}</script><script src="${origin}/a.js"></script><script type="module">${run}</script>
    ${['stylesheet', 'preload', 'prefetch', 'preconnect', 'icon', 'manifest'].map((rel) => `<link rel="${rel}" as="image" href="${origin}/${rel}">`).join('')}
    <style>@import "${origin}/import.css"; @font-face { font-family: f; src: url(${origin}/font) }
      body { font-family: f, sans-serif; background: \\75rl(${origin}/escaped); cursor: url(${origin}/cursor), auto }
      h1::after { content: image-set("${origin}/set" 1x) }</style>`;
  const body = `
    <p><a id="trap" href="${origin}/link" ping="${origin}/ping" target="_top" onclick="${run}">a link</a>
    <a id="script-trap" href="javascript:${run}">a script</a></p>
    <img src="${origin}/img" srcset="${origin}/srcset 2x" onerror="${run}" name="createElement">
    <picture><source srcset="${origin}/source"></picture><input type="image" src="${origin}/input" autofocus onfocus="${run}">
    <table background="${origin}/background"><form action="${origin}/form"><tr><td><button id="matches">send</button></td></tr></form></table>
    <div style="background:url('${origin}/attribute')">styled</div>
    <iframe src="${origin}/iframe" srcdoc="<script>${run}</script>"></iframe><object data="${origin}/object"></object>
    <embed src="${origin}/embed"><video poster="${origin}/poster" src="${origin}/video" autoplay></video><audio src="${origin}/audio"></audio>
    <svg onload="${run}"><script>${run}</script><image href="${origin}/svg"/><use xlink:href="${origin}/use#a"/>
      <rect width="9" height="9" fill="url(${origin}/fill#a)" filter="url(${origin}/filter#a)"><set attributeName="href" to="${origin}/set"/></rect></svg>
    <noscript><img src="${origin}/noscript"></noscript><template><img src="${origin}/template"></template>
    <form><math><mtext></form><form><mglyph><style></math><img src onerror="1"></style></mglyph></mtext></math></form>`;
  return friendsPage(1, head)
    .replace('<body>', `<body onload="${run}"><header>${body}</header>`)
    .replaceAll('href="/user', 'href="https://forum.example/user');
}
