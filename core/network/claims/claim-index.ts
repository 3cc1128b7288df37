import { profileIdOf } from '../../extract/social/addresses/profile-id.ts';
import { addressOfKey } from '../../model/pages/claims.ts';
import type { Reader } from '../../store/database.ts';
import { lastAccountId } from '../../store/pages/accounts.ts';
import { lastVersionIdOf } from '../../store/pages/versions.ts';
import { eachAccount, eachVersion, type IdRange } from '../../store/queries/claim-rows.ts';
import { looseAddress } from '../../url/normalise.ts';
import { NONE } from '../collections.ts';
import { inRuns } from '../slices.ts';
import { isHomeOf, type KnownAccount, type PageVersion, ROLES } from './accounts.ts';
import { maySpeakFor, Sites } from './authority.ts';
import { readClaims } from './claim-readers.ts';
import { readPosts } from './post-readers.ts';

/** The claims of a project, in memory. It only grows: when anything older changes, begin a new one. */
export class ClaimIndex {
  readonly sites = new Sites();
  /** By account id and by version id, with holes. */
  readonly accounts: (KnownAccount | undefined)[] = [];
  readonly versions: (PageVersion | undefined)[] = [];
  /** The present pages, by address. */
  readonly pagesRead = new Map<string, PageVersion>();
  /** The loose addresses whose own pages say that they are no person. */
  readonly notPeople = new Set<string>();
  /** How many copies of posts have been read, which is the id of the next. */
  copyCount = 0;
  #lastAccountId = 0;
  #lastVersionId = 0;

  /** Reads the versions that have been stored since the last call. */
  async catchUp(database: Reader, removedPages: ReadonlySet<number>): Promise<void> {
    const lastId = lastAccountId(database);
    const lastVersionId = lastVersionIdOf(database);
    await inRuns(this.#lastAccountId, lastId, (range) => this.#readAccounts(database, range));
    await inRuns(this.#lastVersionId, lastVersionId, (range) => {
      this.#readVersions(database, range, removedPages);
      readClaims(database, range, this);
      readPosts(database, range, this);
    });
    this.#lastAccountId = lastId;
    this.#lastVersionId = lastVersionId;
  }

  #readAccounts(database: Reader, range: IdRange): void {
    eachAccount(database, range, ([id, key]) => {
      this.accounts[id] = {
        id,
        key,
        loose: addressOfKey(key) && looseAddress(key),
        profileId: profileIdOf(key),
        site: this.sites.of(key),
        presentVersions: 0,
        pastVersions: 0,
        firstSeenAt: Number.POSITIVE_INFINITY,
        lastSeenAt: Number.NEGATIVE_INFINITY,
        methods: 0,
        pastMethods: 0,
        optedOut: false,
        role: ROLES.none,
        ownVersions: NONE,
        pointers: NONE,
        identifiers: NONE,
        values: [],
        lists: NONE,
      };
    });
  }

  #readVersions(database: Reader, range: IdRange, removedPages: ReadonlySet<number>): void {
    eachVersion(database, range, (row) => {
      const [versionId, url, pageId, isPresent, firstSeenAt, lastSeenAt, canonical, ownerId, terms, format, obstacle] =
        row;
      if (removedPages.has(pageId)) return;
      const site = this.sites.of(url);
      const owner = this.accounts[ownerId ?? 0] ?? null;
      const present = isPresent === 1;
      const version: PageVersion = {
        versionId,
        url,
        site,
        present,
        firstSeenAt,
        lastSeenAt,
        canonical,
        isHtml: format === 'html',
        obstacle,
        terms,
        owner,
        speaks: false,
        ties: [],
        talk: NONE,
      };
      version.speaks = owner !== null && (isHomeOf(version, owner) || maySpeakFor(version, owner.key, owner.site));
      this.versions[versionId] = version;
      if (present) this.pagesRead.set(url, version);
    });
  }
}
