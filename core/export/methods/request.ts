import type { AuditResults } from '../../model/decisions/audit.ts';
import type { AnalysisSummary } from '../../model/graph/annotations.ts';
import type { ExportScope } from '../../model/graph/export.ts';
import type { Graph } from '../../model/graph/graph.ts';
import type { HarvestStatus, ReasonCount } from '../../model/harvest/harvest.ts';
import type { HarvestSettings } from '../../model/harvest/settings.ts';
import type { Language } from '../../words/format.ts';

export interface NoteRequest {
  harvest: { status: HarvestStatus; settings: HarvestSettings; reasons: ReasonCount[] };
  /** All that the filter keeps. */
  measured: Graph;
  /** The part of that which is exported. */
  graph: Graph;
  analysis: AnalysisSummary;
  audits: AuditResults;
  /** Those that the period leaves out. */
  undatedTies: number;
  scope: ExportScope;
  language: Language;
  madeAt: number;
}
