// Names a page that stands in for the one that was asked for.

import words from '../../resources/words/obstacles.json' with { type: 'json' };
import type { Obstacle } from '../model/findings.ts';
import type { Outline } from './html/outline.ts';
import type { HtmlPage } from './html/page.ts';
import { attributeOf, type Element, isText } from './html/tree.ts';
import { Lexicon, wordsIn } from './social/lexicon.ts';

const WORDS = new Lexicon(words);
/** A page with more to read has content of its own, whatever forms and scripts it has too. */
const MAX_NOTICE_CHARS = 2_500;
const MAX_CHALLENGE_CHARS = 800;
const MAX_SHELL_CHARS = 250;
const MAX_BARE_FORM_CHARS = 200;
const CHALLENGE_MARKUP =
  /challenge-(?:form|running|stage|error)|cf[-_]chl|cf-browser-verification|px-captcha|captcha-delivery|anubis_challenge/;
const MOUNT_POINT =
  /^(?:root|app|application|__next|__nuxt|react-root|react-app|app-root|app-mount|mount|svelte|main)$/i;

const isEmpty = ({ childNodes }: Element) => childNodes.every((node) => isText(node) && node.value.trim() === '');

function isChallenge(page: HtmlPage, { title, text }: Outline): boolean {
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
function isLogin(page: HtmlPage, { title, text }: Outline): boolean {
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

function isShell(page: HtmlPage, { text, links }: Outline): boolean {
  const runsScripts = page.tagged('script').some((script) => !/json/.test(attributeOf(script, 'type') ?? ''));
  if (!runsScripts || text.length > MAX_SHELL_CHARS) return false;
  const asksForScripts = page
    .tagged('noscript')
    .some(({ childNodes }) => childNodes.some((node) => isText(node) && /javascript/i.test(node.value)));
  const hasMountPoint = page.elements.some(
    (element) => isEmpty(element) && MOUNT_POINT.test(attributeOf(element, 'id') ?? element.tagName),
  );
  return asksForScripts || hasMountPoint || /javascript/i.test(text) || (text.length < 30 && links.length === 0);
}

export function obstacleOf(page: HtmlPage, outline: Outline): Obstacle | null {
  if (outline.text.length > MAX_NOTICE_CHARS) return null;
  if (isChallenge(page, outline)) return 'challenge';
  if (isLogin(page, outline)) return 'login';
  return isShell(page, outline) ? 'needs-javascript' : null;
}
