// Why accounts are one person, or may be. The codes are stable: the screens turn them into sentences.

export type JoinReason =
  | 'by-hand'
  /** With or without `https`, `www`, `m.` or a closing slash, or with parameters in another order. */
  | 'spelling'
  | 'redirect'
  | 'canonical'
  /** Another page or address of one profile, on its own site. */
  | 'same-profile'
  /** Two addresses on one site hold the same id. */
  | 'same-id'
  /** An unread address of another pattern, under a name that only one account on the site has. */
  | 'side-address'
  /** A name without an address, and the site's one account of that name or its other spellings. */
  | 'same-name'
  /** Like names on one site, with the portrait of one mailbox. */
  | 'same-portrait'
  /** An index of mails, or a quotation, gives a post's author another name than the post itself does. */
  | 'same-post'
  /** A home page and the FOAF file in its folder. */
  | 'home-folder'
  /** Each points at the other. */
  | 'mutual'
  /** A move that both ends confirm. */
  | 'moved'
  | 'mailbox'
  | 'homepage'
  /** A mention names the file that the person owns. */
  | 'document';

/** The strongest first. */
export const SUGGESTION_REASONS = [
  'one-sided-claim',
  'redirect',
  'shared-mailbox',
  'shared-homepage',
  'matching-name',
] as const;
export type SuggestionReason = (typeof SUGGESTION_REASONS)[number];
