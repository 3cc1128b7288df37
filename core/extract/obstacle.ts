// Names a page that stands in for the one that was asked for.

import words from '../../resources/words/obstacles.json' with { type: 'json' };
import type { DrawingEnd } from '../model/pages/drawn.ts';
import type { Obstacle } from '../model/pages/findings.ts';
import type { PageBasics } from './html/outline.ts';
import type { HtmlPage } from './html/page.ts';
import { attributeOf, type Element, isText } from './html/tree.ts';
import { PhraseTable, wordsIn } from './social/vocabulary/phrase-table.ts';

const WORDS = new PhraseTable(words);
/** A page with more to read has content of its own, whatever forms and scripts it has too. */
const MAX_NOTICE_CHARS = 2_500;
const MAX_CHALLENGE_CHARS = 800;
const MAX_SHELL_CHARS = 250;
const MAX_BLANK_CHARS = 30;
const MAX_BARE_FORM_CHARS = 200;
const CHALLENGE_MARKUP =
  /challenge-(?:form|running|stage|error)|cf[-_]chl|cf-browser-verification|px-captcha|captcha-delivery|anubis_challenge/;
const MOUNT_POINT = /^(?:application|app-mount|mount|svelte|main|content)$/i;
/** Surer ones, which count even where a header and a footer stand round them. */
const SURE_MOUNT_POINT = /^(?:root|app|__next|__nuxt|react-root|react-app|app-root|router-view|ng-view|ui-view)$/i;
const PLACEHOLDER = /^\s*(?:(?:loading|please wait|φόρτωση|φορτώνει)[^.…]{0,20}[.…]*\s*)?$/i;

const OBSTACLE_OF_END: Record<DrawingEnd, Obstacle | null> = {
  whole: null,
  unfinished: 'unfinished',
  forbidden: 'data-forbidden',
  refused: 'login',
  challenged: 'challenge',
};

/** Whether it holds no link, no picture, and no words but "Loading". */
function isEmpty({ tagName, childNodes }: Element): boolean {
  if (/^(?:a|img|iframe|input)$/.test(tagName)) return false;
  return childNodes.every((node) =>
    isText(node) ? PLACEHOLDER.test(node.value) : !('tagName' in node) || isEmpty(node),
  );
}

/** The length of its text, without a site's header, menus and footer. */
function ownCharsOf(element: Element): number {
  const names = `${element.tagName} ${attributeOf(element, 'id') ?? ''}`;
  if (/^(?:script|style|noscript|aside)\b|header|footer|nav/.test(names)) return 0;
  return element.childNodes.reduce(
    (sum, node) => sum + (isText(node) ? node.value.trim().length : 'tagName' in node ? ownCharsOf(node) : 0),
    0,
  );
}

function hasMountPoint({ elements }: HtmlPage, names: RegExp): boolean {
  const isNamed = (element: Element) =>
    names.test(attributeOf(element, 'id') ?? element.tagName) ||
    element.attrs.some(({ name }) => /^(?:ng|ui)-view$/.test(name));
  return elements.some((element) => isNamed(element) && isEmpty(element));
}

function isChallenge(page: HtmlPage, { title, text }: PageBasics): boolean {
  if (text.length > MAX_CHALLENGE_CHARS) return false;
  const hasCheck = /captcha|challenge|turnstile/i.test(page.markup);
  return (
    CHALLENGE_MARKUP.test(page.markup) ||
    (hasCheck && WORDS.mentions(wordsIn(`${title} ${hasPassword(page) ? '' : text}`), 'challenge'))
  );
}

function hasPassword(page: HtmlPage): boolean {
  return page.tagged('input').some((input) => attributeOf(input, 'type')?.toLowerCase() === 'password');
}

/** Many sites have a login form on every page, so the page must also say that this is what it is for. */
function isLogin(page: HtmlPage, { title, text }: PageBasics): boolean {
  const demandsIt = text.split(/[.!。]/).some((sentence) => {
    const said = sentence.length < 300 ? wordsIn(sentence) : [];
    return (
      WORDS.mentions(said, 'login') &&
      WORDS.mentions(said, 'demand') &&
      !/comment|reply|post|σχολι|απαντ/.test(said.join(' '))
    );
  });
  if (!hasPassword(page)) return demandsIt && text.length <= MAX_CHALLENGE_CHARS;
  return demandsIt || text.length <= MAX_BARE_FORM_CHARS || WORDS.mentions(wordsIn(title), 'login');
}

function isShell(page: HtmlPage, { text, links }: PageBasics): boolean {
  const runsScripts = page.tagged('script').some((script) => !/json/.test(attributeOf(script, 'type') ?? ''));
  if (!runsScripts) return false;
  if (text.length > MAX_SHELL_CHARS) {
    return (
      hasMountPoint(page, SURE_MOUNT_POINT) && page.tagged('body').every((body) => ownCharsOf(body) < MAX_BLANK_CHARS)
    );
  }
  const asksForScripts = page
    .tagged('noscript')
    .some(({ childNodes }) => childNodes.some((node) => isText(node) && /javascript/i.test(node.value)));
  const isMounted = hasMountPoint(page, MOUNT_POINT) || hasMountPoint(page, SURE_MOUNT_POINT);
  return (
    asksForScripts || isMounted || /javascript/i.test(text) || (text.length < MAX_BLANK_CHARS && links.length === 0)
  );
}

export function obstacleOf(page: HtmlPage, outline: PageBasics): Obstacle | null {
  if (outline.text.length > MAX_NOTICE_CHARS) return null;
  if (isChallenge(page, outline)) return 'challenge';
  if (isLogin(page, outline)) return 'login';
  return isShell(page, outline) ? 'needs-javascript' : null;
}

/** What is still wrong with a page that a browser drew. Unlike a wall, it takes away nothing that the page does show. */
export function obstacleAfterDrawing(end: DrawingEnd, { text, links }: PageBasics): Obstacle | null {
  const isBlank = text.length < MAX_BLANK_CHARS && links.length === 0;
  const obstacle = OBSTACLE_OF_END[end];
  return isBlank && (obstacle === null || obstacle === 'unfinished') ? 'stays-empty' : obstacle;
}
