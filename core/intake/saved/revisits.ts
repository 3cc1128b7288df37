// A WARC's revisit records, which wait for the end of an import, since their bodies may be in any of its files.

import { versionNearest } from '../../store/pages/imports.ts';
import { loadSource } from '../../store/pages/versions.ts';
import type { Project } from '../../store/project.ts';
import type { ArrivedDocument } from '../arrivals.ts';
import type { Revisit } from './warc.ts';

export class Revisits {
  readonly #project: Project;
  readonly #waiting: Revisit[] = [];
  readonly #versionIds = new Map<string, number>();

  constructor(project: Project) {
    this.#project = project;
  }

  add(revisit: Revisit): void {
    this.#waiting.push(revisit);
  }

  noteBody(payloadDigest: string, versionId: number): void {
    this.#versionIds.set(payloadDigest, versionId);
  }

  /** A body that this import did not bring may have come with an earlier one. */
  async *documents(): AsyncGenerator<ArrivedDocument | 'revisit'> {
    const { database, archive } = this.#project;
    for (const { url, capturedAt, payloadDigest, original } of this.#waiting) {
      const versionId =
        this.#versionIds.get(payloadDigest ?? '') ??
        (original ? versionNearest(database, original.url, original.capturedAt) : undefined);
      const stored = versionId === undefined ? null : await loadSource(database, archive, versionId);
      if (!stored) {
        yield 'revisit';
        continue;
      }
      const source = { url, contentType: stored.contentType, body: stored.body };
      yield { source, capturedAt, payloadDigest, name: url, hasAddress: true, isChosen: false, assets: [] };
    }
  }
}
