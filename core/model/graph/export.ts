import { z } from 'zod';
import { viewSchema } from './view.ts';

export const GRAPH_FORMATS = ['gexf', 'gexf-1.2', 'graphml', 'csv', 'xlsx'] as const;
export type GraphFormat = (typeof GRAPH_FORMATS)[number];

export function canBeDynamic(format: ExportFormat): boolean {
  return format === 'gexf' || format === 'gexf-1.2';
}

/** `report` is HTML on the chosen people with their evidence; `methods` is a note on how the project was made. */
export const EXPORT_FORMATS = [...GRAPH_FORMATS, 'report', 'methods'] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

/** What leaves a project only on request. `notes` and `tags` are the analyst's. */
export const DETAILS = ['emails', 'phones', 'birthdays', 'notes', 'tags'] as const;
export type Details = Partial<Record<(typeof DETAILS)[number], boolean>>;

export const ALL_DETAILS: Details = { emails: true, phones: true, birthdays: true, notes: true, tags: true };

/** Which people and ties leave the project, how they look, and how much is said of them. */
export const exportScopeSchema = viewSchema.extend({
  /** Of those that the filter keeps, only these people and the ties among them. */
  selection: z.array(z.string()).optional(),
  /** Adds the weak ties between people whom the same pages name. */
  namedTogether: z.boolean().default(false),
  /** Makes GEXF dynamic, with spells and weights by month. */
  dynamic: z.boolean().default(false),
  emails: z.boolean().default(false),
  phones: z.boolean().default(false),
  birthdays: z.boolean().default(false),
  notes: z.boolean().default(false),
  tags: z.boolean().default(false),
  /** Lets a report name people who were not chosen. */
  others: z.boolean().default(false),
  /** Of the details above, only tags can go with it. */
  pseudonymise: z.boolean().default(false),
});

export type ExportScope = z.infer<typeof exportScopeSchema>;

/** Past this a report is no longer something that a person reads. */
export const MAX_REPORT_PEOPLE = 500;
