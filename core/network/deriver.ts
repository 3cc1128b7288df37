import type { LoggedDecision } from '../model/decisions/decision.ts';
import type { Reader } from '../store/database.ts';
import { decisionsInForce } from '../store/decisions/decisions.ts';
import { removedPages } from '../store/decisions/removed.ts';
import { changeCounters } from '../store/queries/claim-counts.ts';
import { ClaimIndex } from './claims/claim-index.ts';
import { readFetchOutcomes } from './claims/fetch-outcomes.ts';
import { Derivation } from './derivation.ts';
import { isAnnotation } from './derive/annotate.ts';
import { deriveStructure, type GraphStructure } from './derive/derive.ts';
import { type Identity, isAboutIdentity, resolveIdentity } from './identity/resolve.ts';
import { gatherTalk, type KnownTalk } from './talk/talk.ts';

/** Equal stamps mean that nothing has changed on which the graph depends. */
export interface ChangeStamp {
  /** What the analyst did, and what was deleted. */
  edits: string;
  /** What a crawl or an import brought. */
  harvest: string;
  /** What makes claims that have been read wrong. */
  rewrites: string;
}

export function readStamp(database: Reader): ChangeStamp {
  const { removals, revisits, outcomes, lastVersion, decisions } = changeCounters(database);
  return {
    edits: `${removals} ${decisions}`,
    harvest: `${revisits} ${outcomes} ${lastVersion}`,
    rewrites: `${removals} ${revisits}`,
  };
}

function idsOf(log: readonly LoggedDecision[]): string {
  return log.map(({ id }) => id).join();
}

export function leavesOut({ decision: { kind } }: LoggedDecision): boolean {
  return kind === 'reject-person' || kind === 'reject-tie' || kind === 'remove-site';
}

/** Derives the graph, and redoes only the stages whose input has changed. Calls must not overlap. */
export class Deriver {
  readonly #database: Reader;
  readonly #withLeftOut: boolean;
  #read: { basis: string; claimIndex: ClaimIndex } | undefined;
  #resolved: { basis: string; identity: Identity; talk: KnownTalk } | undefined;
  #built: { basis: string; structure: GraphStructure } | undefined;
  #revision = 0;

  /** With `withLeftOut`, the graph also has the people and ties that were rejected, and those of removed sites. */
  constructor(database: Reader, { withLeftOut = false } = {}) {
    this.#database = database;
    this.#withLeftOut = withLeftOut;
  }

  async derive(stamp: ChangeStamp): Promise<Derivation> {
    const log = decisionsInForce(this.#database).filter((one) => !this.#withLeftOut || !leavesOut(one));
    const structural = log.filter(({ decision }) => !isAnnotation(decision));
    const basis = `${stamp.rewrites} ${stamp.harvest} ${idsOf(structural)}`;
    if (this.#built?.basis !== basis) this.#built = { basis, structure: await this.#build(stamp, structural) };
    const decisions = log.map(({ decision }) => decision);
    return new Derivation(this.#built.structure, decisions, ++this.#revision);
  }

  async #build(stamp: ChangeStamp, log: readonly LoggedDecision[]): Promise<GraphStructure> {
    const removed = this.#withLeftOut ? new Set<number>() : removedPages(this.#database);
    const basis = `${stamp.rewrites} ${idsOf(log.filter(({ decision }) => decision.kind === 'remove-site'))}`;
    const claimIndex = this.#read?.basis === basis ? this.#read.claimIndex : new ClaimIndex();
    // An index that fails halfway must not be read into again.
    this.#read = undefined;
    await claimIndex.catchUp(this.#database, removed);
    this.#read = { basis, claimIndex };
    const outcomes = readFetchOutcomes(this.#database, removed);
    const rulings = log.filter(({ decision }) => isAboutIdentity(decision));
    const identityBasis = `${basis} / ${stamp.harvest} / ${idsOf(rulings)}`;
    if (this.#resolved?.basis !== identityBasis) {
      const decisions = rulings.map(({ decision }) => decision);
      const identity = await resolveIdentity(claimIndex, outcomes.redirects, decisions);
      this.#resolved = { basis: identityBasis, identity, talk: await gatherTalk(claimIndex, identity) };
    }
    return deriveStructure(claimIndex, outcomes, this.#resolved, log);
  }
}
