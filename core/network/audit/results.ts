import type {
  AuditProgress,
  AuditResults,
  AuditSubject,
  Precision,
  Stratum,
  VerdictCounts,
} from '../../model/decisions/audit.ts';
import type { Reader } from '../../store/database.ts';
import { type AuditedFact, auditedFacts, auditedPages, latestDraw } from '../../store/decisions/audits.ts';
import { clusteredShare, stratifiedShare } from './estimate.ts';

type AuditedItem = AuditProgress['items'][number];

function tallyOf(items: readonly AuditedItem[]): VerdictCounts {
  const tally = { right: 0, wrong: 0, unsure: 0 };
  for (const { verdict } of items) if (verdict) tally[verdict]++;
  return tally;
}

function precisionsOf(all: Stratum[], facts: AuditedFact[]): Precision[] {
  const tallied = all.map((stratum, at) => ({ ...stratum, ...tallyOf(facts.filter((fact) => fact.stratum === at)) }));
  return [...new Set(all.map(({ of }) => of))].map((of) => {
    const strata = tallied.filter((stratum) => stratum.of === of);
    const tally = tallyOf(facts.filter(({ stratum }) => all[stratum]?.of === of));
    const size = strata.reduce((sum, stratum) => sum + stratum.size, 0);
    return { of, size, ...tally, estimate: stratifiedShare(strata), strata };
  });
}

/** `digestOf` gives the digest of the network as it is now. */
export async function auditResults(
  database: Reader,
  digestOf: (subject: AuditSubject) => Promise<string>,
): Promise<AuditResults> {
  const [ofFacts, ofPages] = [latestDraw(database, 'facts'), latestDraw(database, 'pages')];
  const [facts, pages] = [auditedFacts(database), auditedPages(database)];
  const progressOf = async (draw: NonNullable<typeof ofFacts>, items: AuditedItem[]): Promise<AuditProgress> => ({
    seed: draw.seed,
    drawnAt: draw.drawnAt,
    round: draw.round,
    isOutOfDate: draw.digest !== (await digestOf(draw.subject)),
    items: items.map(({ id, verdict }) => ({ id, verdict })),
  });
  const judged = pages.filter(({ verdict }) => verdict === 'right' || verdict === 'wrong');
  return {
    facts: ofFacts && { ...(await progressOf(ofFacts, facts)), precisions: precisionsOf(ofFacts.strata, facts) },
    pages: ofPages && {
      ...(await progressOf(ofPages, pages)),
      recall: {
        size: ofPages.size,
        pages: judged.length,
        unsure: tallyOf(pages).unsure,
        found: judged.reduce((sum, { found }) => sum + found, 0),
        missed: judged.reduce((sum, { missed }) => sum + missed, 0),
        estimate: clusteredShare(judged, ofPages.size),
      },
    },
  };
}
