import { lookUp, useWords } from '../../words/words.ts';
import classes from './panels.module.css';
import { panelWords } from './words.ts';

type TagPart = keyof (typeof panelWords)['en']['parts'];

const TAGS: Record<TagPart, string> = {
  page: 'html body',
  head: 'head',
  link: 'a',
  picture: 'img picture svg',
  text: '#text',
  list: 'ul ol dl',
  item: 'li dt dd',
  table: 'table tbody thead tfoot',
  row: 'tr',
  cell: 'td th',
  heading: 'h1 h2 h3 h4 h5 h6 title',
  paragraph: 'p',
  phrase: 'span b i em strong small font time abbr label',
  menu: 'nav',
  control: 'form input button select textarea',
  code: 'script style link meta noscript template',
  break: 'br hr',
  box: '',
};

const PART_OF_TAG = Object.fromEntries(
  Object.entries(TAGS).flatMap(([part, tags]) => tags.split(' ').map((tag) => [tag, part as TagPart])),
);

/** An element in a word that anybody knows, and then by its tag, for those who read HTML. */
export function TagName({ tag, kind = '' }: { tag: string; kind?: string }) {
  const { parts } = useWords(panelWords);
  return (
    <>
      <span>{parts[lookUp(PART_OF_TAG, tag) ?? 'box']}</span>
      {tag !== '#text' && <code className={classes.tag}>{(tag + kind).slice(0, 32)}</code>}
    </>
  );
}
