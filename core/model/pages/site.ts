// A site is learned from all of its pages. Both types here are stored as JSON and cross machines, so they are schemas.

import { z } from 'zod';
import { patternSchema as pattern, saidRoleSchema } from '../decisions/said-role.ts';
import { RELATIONS } from './claims.ts';

const text = z.string();
const relation = z.enum(RELATIONS);
const dateOrder = z.enum(['day-first', 'month-first']).nullable();
/** Of a text, by `fingerprintOf`. */
const fingerprints = z.array(z.number());

const commenterSchema = z.object({
  name: text,
  /** The site that her name links to. */
  home: text.optional(),
  /** The blog marks her as the article's writer, she gives the blog as her own site, or she is only first or not. */
  standing: z.enum(['marked', 'at-home', 'first', 'later']),
});

export type Commenter = z.infer<typeof commenterSchema>;

const articleSchema = z.object({
  byline: text.nullable(),
  commenters: z.array(commenterSchema).optional(),
  isBlog: z.boolean().optional(),
  /** Whom the blog's copyright or tagline names. */
  holder: text.optional(),
});

export type ObservedArticle = z.infer<typeof articleSchema>;

/** What one page shows before any verdict. It never depends on the site model. Addresses may be relative to the page. */
export const observationsSchema = z.object({
  /** Where a name could stand: the title and the first headings. */
  headings: z.array(z.object({ slot: text, text })),
  /** The rest is missing on a page with no trace of people. */
  people: z
    .object({
      /** Links on the site that stand for a person. */
      links: z.array(z.object({ url: text, name: text, isAuthor: z.boolean() })),
      /** Lists that could be people, rejected ones too. */
      lists: z.array(
        z.object({
          slot: text,
          probability: z.number(),
          /** What its own words call it. */
          topic: z.enum([...RELATIONS, 'bystanders']).nullable(),
          isMain: z.boolean(),
          urls: z.array(text),
        }),
      ),
      /** Links to somebody's list, such as "Followers (12)" or a list's next page. */
      listLinks: z.array(z.object({ url: text, ownerId: text, relation })),
      fields: fingerprints,
      /** The probability that it is a profile, judged by itself. */
      profile: z.number().optional(),
    })
    .optional(),
  /** Where the model could change how its talk is read: the layouts that could be posts, and the order assumed for dates. */
  doubts: z.object({ layouts: z.array(text), dateOrder }).optional(),
  talk: z.object({ layout: text.nullable(), dateOrder, posts: fingerprints }).optional(),
  /** Only of one with comments. */
  article: articleSchema.optional(),
});

export type Observations = z.infer<typeof observationsSchema>;

export type Pattern = z.infer<typeof pattern>;

/** A `tab` is a further page of a profile, and a `list` one that shows its owner's contacts. */
const PAGE_ROLES = ['profile', 'tab', 'list', 'directory', 'discussion', 'copy', 'other'] as const;
export type PageRole = (typeof PAGE_ROLES)[number];

const pageKindSchema = z.object({
  pattern,
  role: z.enum(PAGE_ROLES),
  /** Where other pages have such addresses too, the `Findings.template` that tells this kind from them. */
  template: text.nullable(),
  /** The step of the address that says whose page it is. */
  ownerStep: text.nullable(),
  /** Where the template shows the owner's name, and between which words. */
  naming: z.object({ slot: text, before: text, after: text }).nullable(),
  /** What the links to such a page say that it lists. */
  relation: relation.nullable(),
  /** By slot. A `constant` list shows the same people on most pages, so it is the site's and not the owner's. */
  lists: z.record(text, z.enum([...RELATIONS, 'constant'])),
  /** The headings, fields and posts that most such pages share. */
  siteTexts: fingerprints,
  /** The analyst's word, where the role is theirs. */
  said: saidRoleSchema.optional(),
});

export type PageKind = z.infer<typeof pageKindSchema>;

const profilePatternSchema = z.object({
  pattern,
  ownerStep: text,
  /** Other pages have such addresses too, as `/help` has beside `/maria`. */
  isShared: z.boolean(),
});

export type ProfilePattern = z.infer<typeof profilePatternSchema>;

const writersSchema = z.object({
  /** Each one's names, her fullest byline first. */
  names: z.array(z.array(text)),
  /** The sites that they link their own comments to. */
  homes: z.array(text).optional(),
  /** The one who writes nearly everything. */
  sole: text.nullable(),
  /** Whether the template signs articles. Where it does not, what looks like a stranger's byline is none. */
  areSigned: z.boolean(),
});

export type Writers = z.infer<typeof writersSchema>;

export const siteModelSchema = z.object({
  /** Those that the analyst has spoken of, and then the most exact pattern first. */
  kinds: z.array(pageKindSchema),
  /** The addresses by which the site links its people, the most usual first. */
  profiles: z.array(profilePatternSchema),
  /** The parts of titles that stand on most of the site's pages. */
  siteTexts: fingerprints,
  postLayouts: z.array(text),
  dateOrder,
  /** Who writes the site's articles. Missing on a site with too few. */
  writers: writersSchema.optional(),
});

export type SiteModel = z.infer<typeof siteModelSchema>;
