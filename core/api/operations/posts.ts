import { z } from 'zod';
import { nobodyAt } from '../../export/choose.ts';
import { type ExportedPost, namedPosts, postsFile, pseudonymisedPosts } from '../../export/posts-table.ts';
import { pseudonymsOf } from '../../export/pseudonyms.ts';
import { writeExport } from '../../export/write.ts';
import { exportScopeSchema } from '../../model/graph/export.ts';
import { filterSchema } from '../../model/graph/graph.ts';
import { POST_FORMATS, postSearchSchema, postSortingSchema } from '../../model/graph/posts.ts';
import { MAX_RESULTS_AT_ONCE } from '../../model/search.ts';
import type { Derivation } from '../../network/derivation.ts';
import { flatMapInSlices, inSlices } from '../../network/slices.ts';
import type { KnownDiscussion } from '../../network/talk/posts.ts';
import type { ListedPost } from '../../search/posts/listed-posts.ts';
import type { FoundPosts } from '../../search/posts/post-searcher.ts';
import { deliver, fileNameFor } from '../deliver.ts';
import { projectOperation } from '../operation.ts';
import type { Workspace } from '../workspace.ts';

const TEXTS_AT_ONCE = 2_000;

/** The view's filter gives the period and the sites. */
const requestSchema = postSearchSchema.pick({ text: true, typing: true, authors: true }).extend({
  filter: filterSchema.default({}),
});

const listingSchema = requestSchema.extend({
  ...postSortingSchema.shape,
  offset: z.int().min(0).default(0),
  limit: z.int().min(1).max(MAX_RESULTS_AT_ONCE).default(25),
});

const savingSchema = requestSchema.extend({
  ...postSortingSchema.shape,
  ...exportScopeSchema.pick({ emails: true, phones: true, birthdays: true, pseudonymise: true }).shape,
  format: z.enum(POST_FORMATS),
  /** Only for a host with no way of its own to save a file. */
  path: z.string().min(1).optional(),
});

/** A project that is open for reading belongs to a command, which asks once and so waits for the index. */
async function findPosts(workspace: Workspace, { filter, ...search }: z.infer<typeof requestSchema>, waits = false) {
  const { network, project } = workspace;
  const { posts: finder } = workspace.search;
  const isWhole = waits || project.readOnly;
  if (isWhole) await finder.complete();
  const derivation = await (isWhole ? network.current() : network.recent());
  const stranger = project.readOnly && search.authors?.find((key) => !derivation.personOf(key));
  if (stranger) throw nobodyAt(stranger);
  const within = { ...(await network.filtering.of(derivation, filter)), includeGone: filter.includeGone === true };
  return { derivation, finder, found: await finder.find(derivation, { ...search, sites: filter.sites, within }) };
}

function backlogOf({ waiting, isFull, cutShort }: FoundPosts) {
  return { waiting, isFull, cutShort };
}

function addresseeOf({ structure, everybody }: Derivation, { post }: ListedPost) {
  return post.repliesTo ? everybody[structure.nodeOf(post.repliesTo)] : undefined;
}

/** Its address, numbered from the second that has the same. `all` come oldest first, so no filter changes a key. */
async function discussionKeys(all: readonly ListedPost[]): Promise<Map<KnownDiscussion, string>> {
  const [keys, counts] = [new Map<KnownDiscussion, string>(), new Map<string, number>()];
  await inSlices(all, ({ post: { discussion } }) => {
    if (keys.has(discussion)) return;
    const { url } = discussion.version;
    const earlier = counts.get(url) ?? 0;
    counts.set(url, earlier + 1);
    keys.set(discussion, earlier > 0 ? `${url} ${earlier}` : url);
  });
  return keys;
}

export const posts = {
  find: projectOperation.input(listingSchema).handler(async ({ context: { workspace }, input }) => {
    const { finder, found } = await findPosts(workspace, input);
    const shown = (await finder.sort(found, input)).slice(input.offset, input.offset + input.limit);
    const snippets = await finder.snippetsOf(found, shown);
    return {
      ...backlogOf(found),
      total: found.posts.length,
      searched: found.all.length,
      discussions: new Set(found.posts.map(({ post }) => post.discussion)).size,
      posts: shown.map((listed, at) => ({
        id: listed.post.copies[0].id,
        author: { id: listed.author.id, label: listed.author.label },
        date: listed.post.date,
        discussion: { title: finder.titleOf(listed), url: listed.post.discussion.version.url },
        site: listed.version.site,
        url: listed.version.url,
        versionId: listed.version.versionId,
        place: listed.post.copies[0].place,
        gone: !listed.version.present,
        snippet: snippets[at] ?? null,
      })),
    };
  }),

  keyWords: projectOperation.input(requestSchema).handler(async ({ context: { workspace }, input }) => {
    const { finder, found } = await findPosts(workspace, input);
    return { ...backlogOf(found), ...(await finder.keyWords(found)) };
  }),

  /** The members of one of the map's groups, to search by. */
  groupMembers: projectOperation
    .input(z.object({ filter: filterSchema, group: z.int().min(0) }))
    .handler(async ({ context: { workspace }, input: { filter, group }, signal }) => {
      const derivation = await workspace.network.recent();
      const members = await workspace.analysis.membersOf(
        derivation,
        { filter, focus: { kind: 'group', group } },
        signal,
      );
      return [...members].flatMap((id) => id ?? []);
    }),

  save: projectOperation.input(savingSchema).handler(async ({ context: { engine, workspace }, input }) => {
    const { project } = workspace;
    const { format, path, pseudonymise } = input;
    const { derivation, finder, found } = await findPosts(workspace, input, true);
    const sorted = await finder.sort(found, input);
    const texts: (string | null)[] = [];
    for (let at = 0; !pseudonymise && at < sorted.length; at += TEXTS_AT_ONCE) {
      texts.push(...(await finder.textsOf(found, sorted.slice(at, at + TEXTS_AT_ONCE))));
    }
    const keys = await discussionKeys(found.all);
    const rows = await flatMapInSlices(sorted.entries(), ([at, listed]): ExportedPost[] => [
      {
        author: listed.author,
        repliesTo: addresseeOf(derivation, listed),
        date: listed.post.date,
        site: listed.version.site,
        url: listed.version.url,
        discussion: finder.titleOf(listed),
        discussionUrl: listed.post.discussion.version.url,
        discussionKey: keys.get(listed.post.discussion) ?? '',
        text: texts[at] ?? null,
        gone: !listed.version.present,
      },
    ]);
    const table = pseudonymise ? pseudonymisedPosts(rows, pseudonymsOf(project.database)) : namedPosts(rows, input);
    const name = fileNameFor(project, `-posts.${format}`, pseudonymise);
    const delivery = await deliver(engine.host, { path, name }, (file) => writeExport(file, postsFile(format, table)));
    return { delivery, posts: rows.length };
  }),
};
