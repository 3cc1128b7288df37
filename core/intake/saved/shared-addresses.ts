// Pages of one list, and sometimes all of a site's, name one canonical address. None may replace another.

import type { Source } from '../../model/pages/findings.ts';
import { digestOf } from '../../store/archive/warc.ts';
import type { Reader } from '../../store/database.ts';
import { digestsAt } from '../../store/pages/imports.ts';
import type { SavedDocument } from './saved-file.ts';

export class SharedAddresses {
  readonly #database: Reader;
  /** The digest of the first document at each address, which may not have been stored yet. */
  readonly #taken = new Map<string, string>();

  /** `certain` are the addresses that savers noted on other files of the import. */
  constructor(database: Reader, certain: Iterable<string>) {
    this.#database = database;
    for (const url of certain) this.#taken.set(url, '');
  }

  /** The first page keeps the address. Another gets a parameter, as a list's later pages have. */
  placed({ source, isCanonical }: SavedDocument): Source {
    if (!isCanonical) return source;
    const digest = digestOf(source.body);
    const stored = digestsAt(this.#database, source.url);
    const holder = stored.includes(digest) ? digest : (stored[0] ?? this.#taken.get(source.url) ?? digest);
    if (holder === digest) {
      this.#taken.set(source.url, digest);
      return source;
    }
    const url = new URL(source.url);
    url.search += `${url.search && '&'}saved=${digest.slice(0, 8)}`;
    return { ...source, url: url.href };
  }
}
