import { type ExtractOptions, explain } from '../extract/extract.ts';
import { saidRoleAt } from '../extract/site/learned-site.ts';
import type { MiningOptions } from '../extract/social/mine.ts';
import type { Role } from '../model/decisions/said-role.ts';
import { type Account, isBareHandle } from '../model/pages/claims.ts';
import type { Explanation } from '../model/pages/explanation.ts';
import type { Findings, Source } from '../model/pages/findings.ts';

export interface ExamineRequest extends Pick<ExtractOptions, 'similarity' | 'corrections' | 'model' | 'capturedAt'> {
  source: Source;
}

export interface Examination
  extends Pick<
    Findings,
    'title' | 'format' | 'obstacle' | 'owner' | 'accounts' | 'ties' | 'sameAs' | 'lists' | 'discussions'
  > {
  /** The @names that its posts mention, apart from its people. */
  handles: Account[];
  explanation: Explanation | null;
  /** What the analyst has said that such pages are. */
  said: Role | null;
}

/** What the Inspector says about a page. */
export async function examine(
  { source, ...options }: ExamineRequest,
  readTerms: MiningOptions['readTerms'],
): Promise<Examination> {
  const { findings, explanation } = await explain(source, { ...options, readTerms });
  const { title, format, obstacle, owner, ties, sameAs, lists, discussions } = findings;
  const accounts = findings.accounts.filter((account) => !isBareHandle(account));
  const handles = findings.accounts.filter(isBareHandle);
  const said = saidRoleAt(options.model, source.url) ?? null;
  return { said, title, format, obstacle, owner, accounts, handles, ties, sameAs, lists, discussions, explanation };
}
