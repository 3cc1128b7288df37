import type { Decision } from '../model/decisions/decision.ts';
import type { Person, ProjectGraph, TieEnds } from '../model/graph/graph.ts';
import type { AccountKey } from '../model/pages/evidence.ts';
import { annotate } from './derive/annotate.ts';
import type { GraphStructure } from './derive/derive.ts';
import type { Accounts } from './derive/people.ts';
import { type PostSighting, postsBehind, postsOf } from './talk/spots.ts';

/** One state of the graph, with the way back from its people to the accounts behind them. */
export class Derivation {
  readonly structure: GraphStructure;
  readonly graph: ProjectGraph;
  /** Present and gone, numbered as in the structure. */
  readonly everybody: readonly Person[];

  constructor(structure: GraphStructure, decisions: readonly Decision[], revision: number) {
    this.structure = structure;
    this.everybody = annotate(structure, decisions);
    this.graph = {
      revision,
      people: this.everybody.filter(({ gone }) => !gone),
      ties: structure.ties.present,
      gone: { people: this.everybody.filter(({ gone }) => gone), ties: structure.ties.gone },
    };
  }

  /** Takes a person's id, even an outdated one, the key of any of their accounts, or any of their addresses. */
  personOf(key: AccountKey): Person | undefined {
    return this.everybody[this.structure.nodeOfKey(key)];
  }

  /** What pages say about each account of the person, the leading one first. */
  accountsOf(key: AccountKey): Accounts | undefined {
    return this.structure.accounts[this.structure.nodeOfKey(key)];
  }

  /** What the person wrote: the present posts first, and the newest of them first. */
  postsOf(key: AccountKey): PostSighting[] {
    return postsOf(this.structure, key);
  }

  /** In the same order. The present ones are as many as a present tie weighs. */
  postsBehind(tie: TieEnds): PostSighting[] {
    return postsBehind(this.structure, tie);
  }
}
