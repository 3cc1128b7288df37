import { captureKey } from '../../url/capture.ts';
import { normaliseUrl } from '../../url/normalise.ts';
import type { WantedCapture } from '../../visit/memento/capture.ts';
import { type IndexRow, indexAddresses, readIndex, resumedAddress } from './cdx.ts';

/** For one host. Past them, the archive is asked for each page that is linked. */
const MAX_INDEX_PARTS = 8;

const MAY_BE_A_PAGE = /html|rdf|turtle|revisit/;

export type IndexedCapture = IndexRow & { url: string };

/** What a web archive holds of one host, near one time: for each page, the best capture. */
export class HostIndex {
  readonly #at: number;
  readonly #best = new Map<string, IndexedCapture>();
  #addresses: string[];
  #parts = 0;
  #isWhole = false;

  constructor({ of, archive, at, windowMs }: WantedCapture) {
    this.#at = at;
    const host = { from: at - windowMs, to: at + windowMs };
    this.#addresses = archive.takesTimestamp ? indexAddresses(archive.prefix, { url: of, host }) : [];
  }

  /** What to ask next, if anything. */
  get nextAddress(): string | undefined {
    return this.#addresses[0];
  }

  /** The addresses of its pages, as they were captured. */
  get pages(): string[] {
    return [...this.#best.values()].flatMap(({ url, status, mediaType }) =>
      status < 300 && MAY_BE_A_PAGE.test(mediaType) ? url : [],
    );
  }

  /** Takes the answer to `nextAddress`; null if none came. */
  receive(body: Uint8Array | null): void {
    const address = this.#addresses.shift() ?? '';
    const part = body && readIndex(body);
    if (!part) return;
    for (const row of part.rows) this.#add(row);
    this.#isWhole = !part.resumeKey && !part.isCut;
    const goesOn = part.resumeKey && ++this.#parts < MAX_INDEX_PARTS;
    this.#addresses = goesOn ? [resumedAddress(address, part.resumeKey ?? '')] : [];
  }

  /** Null if the archive has none, and undefined if only asking for the page can tell. */
  captureOf(url: string): IndexedCapture | null | undefined {
    return this.#best.get(captureKey(url)) ?? (this.#isWhole ? null : undefined);
  }

  /** A page is better than a redirect, such as the one that a dying site leaves; then the nearer is. */
  #add(row: IndexRow): void {
    const url = row.status < 400 && normaliseUrl(row.original);
    if (!url) return;
    const known = this.#best.get(captureKey(url));
    const distance = ({ at }: IndexRow) => Math.abs(at - this.#at);
    const gain = known && (Number(row.status < 300) - Number(known.status < 300) || distance(known) - distance(row));
    if (gain === undefined || gain > 0) this.#best.set(captureKey(url), { ...row, url });
  }
}
