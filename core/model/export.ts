import { z } from 'zod';
import { filterSchema } from './graph.ts';

export const GRAPH_FORMATS = ['gexf', 'gexf-1.2', 'graphml', 'csv', 'xlsx'] as const;
export type GraphFormat = (typeof GRAPH_FORMATS)[number];

/** `report` is HTML on the chosen people with their evidence; `methods` is a note on how the project was made. */
export const EXPORT_FORMATS = [...GRAPH_FORMATS, 'report', 'methods'] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

/** Which people and ties leave the project, and how much is said of them. */
export const exportScopeSchema = z.object({
  filter: filterSchema.default({}),
  /** Of those that the filter keeps, only these people and the ties among them. */
  selection: z.array(z.string()).optional(),
  /** Adds the weak ties between people whom the same pages name. */
  namedTogether: z.boolean().default(false),
  emails: z.boolean().default(false),
  pseudonymise: z.boolean().default(false),
  /** Keeps the analyst's tags in a pseudonymised export. Any other export has them anyway. */
  tags: z.boolean().default(false),
});

export type ExportScope = z.infer<typeof exportScopeSchema>;

/** Past this a report is no longer something that a person reads. */
export const MAX_REPORT_PEOPLE = 500;
