import { createHash } from 'node:crypto';
import type { AuditSubject } from '../../model/decisions/audit.ts';
import type { Reader } from '../../store/database.ts';
import { storedOriginalIds } from '../../store/queries/versions.ts';
import type { Derivation } from '../derivation.ts';
import type { Records } from '../evidence/sightings.ts';
import { inSlices } from '../slices.ts';

/** The web pages that the project goes by and can show, each once. */
export function auditablePages({ derivation, database }: Records): number[] {
  return storedOriginalIds(database).flatMap((id) => {
    const version = derivation.structure.versions[id];
    return version?.present && version.isHtml ? id : [];
  });
}

async function digestOf(database: Reader, derivation: Derivation, subject: AuditSubject): Promise<string> {
  const hash = createHash('sha256');
  const { people, ties } = derivation.graph;
  await inSlices(people, ({ id, label }) => void hash.update(`${id}\n${label}\n`));
  if (subject === 'pages') return hash.update(auditablePages({ derivation, database }).join()).digest('hex');
  await inSlices(ties, ({ from, to, kind, methods }) => void (methods[0] && hash.update(`${from}\n${to}\n${kind}\n`)));
  return hash.digest('hex');
}

/** Digests of what audits draw from. A tag leaves them as they are, and an undo brings the former one back. */
export class PopulationDigests {
  readonly #database: Reader;
  readonly #known = new WeakMap<Derivation, Partial<Record<AuditSubject, Promise<string>>>>();

  constructor(database: Reader) {
    this.#database = database;
  }

  of(derivation: Derivation, subject: AuditSubject): Promise<string> {
    const known = this.#known.get(derivation) ?? {};
    this.#known.set(derivation, known);
    known[subject] ??= digestOf(this.#database, derivation, subject);
    return known[subject];
  }
}
