// What stands where an erased person stood. It has the shape of a member, so that the lists and threads round it are
// read as before, and it is the same for everybody. Nothing that is read of it is stored.

export const PLACEHOLDER = {
  name: 'Erased Person',
  slug: 'erased-person',
  /** In the place of a member's number. */
  number: '7301928465',
  home: 'https://erased-person.invalid/',
} as const;

/** In the place of a name in other people's words. A post that began with `[…]` would pass for a pingback. */
export const REDACTED = '[░░░]';

const HOLDS_PLACEHOLDER = new RegExp(`${PLACEHOLDER.name}|${PLACEHOLDER.slug}|${PLACEHOLDER.number}`);

export function holdsPlaceholder(text: string): boolean {
  return HOLDS_PLACEHOLDER.test(text);
}

const BLOCK = '░░░░░░░';
const MAX_BLOCKS = 32;

/** In the place of their own words. It gives their length only to within a factor of two. */
export function fillerFor(text: string): string {
  const blocks = 2 ** Math.round(Math.log2(Math.max(1, text.trim().length / (BLOCK.length + 1))));
  return new Array(Math.min(MAX_BLOCKS, blocks)).fill(BLOCK).join(' ');
}
