import { z } from 'zod';
import {
  DEFAULT_CAPTURE_WINDOW_DAYS,
  DEFAULT_WEB_ARCHIVE,
  MAX_CAPTURE_WINDOW_DAYS,
  webArchiveSchema,
} from './web-archive.ts';

export const SCOPES = ['people', 'sites', 'all'] as const;
export type ScopeName = (typeof SCOPES)[number];

export const STRATEGIES = [
  'people',
  'breadth-first',
  'most-linked',
  'lottery',
  'random',
  'pagerank',
  'address-shape',
  'topic',
  'walk',
] as const;
export type StrategyName = (typeof STRATEGIES)[number];

export const SCHEDULES = ['uniform', 'proportional', 'freshness'] as const;
export type ScheduleName = (typeof SCHEDULES)[number];

export const DEFAULT_DELAY_MS = 1_000;
/** Mastodon allows 300 pages of collections in 15 minutes. */
export const DEFAULT_COLLECTION_DELAY_MS = 3_000;
export const MAX_DELAY_MS = 600_000;

export const harvestSettingsSchema = z.object({
  scope: z.enum(SCOPES),
  /** With scope `people`: 1 visits the people found on the seeds' sites, 2 their contacts too, and so on. */
  hops: z.int().min(1).max(6),
  strategy: z.enum(STRATEGIES),
  /** The driving query of the `topic` strategy, in Greek or English. */
  topic: z.string().trim().max(500),
  /** Counts every page that the project has fetched, in any run. Null is no limit. */
  maxPages: z.int().min(1).nullable(),
  /** Links away from a seed. Null is no limit. */
  maxDepth: z.int().min(0).nullable(),
  maxPagesPerSite: z.int().min(1),
  /** No further page of an account's list is fetched once it has given this many people. */
  maxPeoplePerList: z.int().min(1),
  /** Null keeps the two defaults above. */
  delayMs: z.number().min(0).max(MAX_DELAY_MS).nullable(),
  allowPrivate: z.boolean(),
  /** Collects the details and lists of accounts whose `discoverable` flag is off. */
  includeOptedOut: z.boolean(),
  sitemaps: z.boolean(),
  /** Also fetches the kinds of address that have been bringing nothing new. */
  takeAll: z.boolean(),
  /** Draws pages whose plain HTML shows nothing, in a browser that is installed. */
  browser: z.boolean(),
  /** The web archive that is asked for a site as it was on a date: what stands before a capture's time. */
  webArchive: webArchiveSchema.shape.prefix.endsWith('/'),
  /** How far from the date, either way, a capture may be. */
  captureWindowDays: z.int().min(1).max(MAX_CAPTURE_WINDOW_DAYS),
  /** An email or web address, sent in the User-Agent. */
  contact: z.string().trim().max(200),
});

export type HarvestSettings = z.infer<typeof harvestSettingsSchema>;

export const DEFAULT_SETTINGS: HarvestSettings = {
  scope: 'people',
  hops: 1,
  strategy: 'people',
  topic: '',
  maxPages: null,
  maxDepth: null,
  maxPagesPerSite: 20_000,
  maxPeoplePerList: 1_000,
  delayMs: null,
  allowPrivate: false,
  includeOptedOut: false,
  sitemaps: true,
  takeAll: false,
  browser: true,
  webArchive: DEFAULT_WEB_ARCHIVE,
  captureWindowDays: DEFAULT_CAPTURE_WINDOW_DAYS,
  contact: '',
};

export const PRESETS = {
  quick: { maxPages: 200, hops: 1, maxPeoplePerList: 100 },
  standard: { maxPages: 2_000, hops: 1, maxPeoplePerList: 1_000 },
  thorough: { maxPages: 20_000, hops: 2, maxPeoplePerList: 5_000 },
} as const satisfies Record<string, Partial<HarvestSettings>>;
export type PresetName = keyof typeof PRESETS;

export const TYPICAL_RESPONSE_MS = 400;

/** How long some pages take if they are spread evenly over the hosts, each of which is asked for one at a time. */
export function estimateDurationMs(pages: number, hosts: number, delayMs: number | null): number {
  return Math.ceil(pages / Math.max(1, hosts)) * ((delayMs ?? DEFAULT_DELAY_MS) + TYPICAL_RESPONSE_MS);
}
