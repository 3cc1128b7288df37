import type { DateOrder } from '../../model/discussion.ts';

/** What the site model tells the readers of one page. */
export interface LearnedSite {
  /** The layouts in which the site's other pages show posts. */
  readonly postLayouts: readonly string[];
  readonly dateOrder: DateOrder | null;
  /** Whether an address is a member's profile. Null while the site's profiles are not known, and off the site. */
  isProfile(url: string): boolean | null;
  /** Whether most pages of this kind show the text, which is then nobody's name, field or post. */
  isSiteText(text: string): boolean;
}

/** For a page on its own. */
export const NOTHING_LEARNED: LearnedSite = {
  postLayouts: [],
  dateOrder: null,
  isProfile: () => null,
  isSiteText: () => false,
};
