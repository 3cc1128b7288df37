import { z } from 'zod';
import { csvLines } from '../../export/formats/csv.ts';
import { writeExport } from '../../export/write.ts';
import { fetchInspected, throughArchive } from '../../inspect/captures.ts';
import {
  type InspectorDrawing,
  type InspectorFetchOptions,
  inspectorFetcher,
  typedAddress,
} from '../../inspect/fetch-page.ts';
import { fetchAssets, hasRoom } from '../../inspect/replica/fetch-assets.ts';
import { spreadsheetRows } from '../../inspect/spreadsheet.ts';
import { readDocument, storeImported } from '../../intake/import.ts';
import { similaritySchema, tableLocatorSchema } from '../../model/decisions/correction.ts';
import { DEFAULT_SETTINGS, type HarvestSettings } from '../../model/harvest/settings.ts';
import type { Source } from '../../model/pages/findings.ts';
import { Problem } from '../../model/problem.ts';
import { guidanceFor } from '../../store/pages/site-models.ts';
import { examplesIn } from '../../store/queries/examples.ts';
import { lacksScheme } from '../../url/bare-host.ts';
import { needsDrawing } from '../../visit/drawer.ts';
import type { Engine } from '../engine.ts';
import { inOneShape, operation, projectOperation } from '../operation.ts';
import { readersOn } from '../readers.ts';
import { dispatcherFor, drawerOf } from '../visitors.ts';
import type { Workspace } from '../workspace.ts';
import { uploadSchema } from './intake.ts';
import { sites } from './sites.ts';

const pageSchema = z.object({ id: z.string() });
/** A null threshold is Parea's own, or that of the site's corrections. */
const isTicked = z.boolean().default(false);
const readingSchema = pageSchema.extend({ similarity: similaritySchema.nullable() });

async function fetchOptionsOf(
  { host }: Engine,
  { project, harvest }: Workspace,
): Promise<Omit<InspectorFetchOptions, 'typedUrl'>> {
  const { allowPrivate, contact } = harvest.settings;
  return { allowPrivate, contact, systemProxy: host.systemProxy, dispatcher: await dispatcherFor(project) };
}

async function drawingOf(
  { host, threads }: Engine,
  { browser, maxPeoplePerList }: HarvestSettings,
): Promise<InspectorDrawing | undefined> {
  const drawer = browser ? await drawerOf(host) : undefined;
  const isNeeded = async (source: Source) =>
    needsDrawing(source.url, (await threads.runInTime('reread', { source, capturedAt: Date.now() })).findings);
  return drawer && { drawer, maxListRows: maxPeoplePerList, isNeeded };
}

function examine(engine: Engine, { openPages, project }: Workspace, { id, similarity }: z.infer<typeof readingSchema>) {
  const { source, origin } = openPages.get(id);
  const options = { capturedAt: origin.capturedAt, similarity: similarity ?? undefined };
  return engine.threads.runInTime('examine', { source, ...guidanceFor(project.database, source.url), ...options });
}

export const inspect = {
  sites,

  /** Needs no project. */
  file: operation
    .input(z.object({ file: z.string().min(1), url: z.string().nullish(), contentType: z.string().nullish() }))
    .handler(({ context: { engine }, input: { file, ...given } }) =>
      engine.threads.runInTime('summariseFile', { ...given, path: file, name: file }),
    ),

  /** Needs no project. */
  address: operation
    .input(z.object({ url: z.string(), allowPrivate: z.boolean().optional(), browser: z.boolean().default(true) }))
    .handler(async ({ context: { engine }, input: { url, allowPrivate, browser }, signal }) => {
      const typedUrl = typedAddress(url);
      const options = {
        typedUrl,
        isBare: lacksScheme(url),
        allowPrivate,
        systemProxy: engine.host.systemProxy,
        drawing: await drawingOf(engine, { ...DEFAULT_SETTINGS, browser }),
        signal,
      };
      return engine.threads.runInTime('summarise', (await fetchInspected(typedUrl, options)).source);
    }),

  examples: projectOperation.handler(({ context: { workspace } }) => examplesIn(workspace.project.database)),

  openVersion: projectOperation
    .input(z.object({ versionId: z.int() }))
    .handler(({ context: { workspace }, input }) => workspace.openPages.openVersion(input.versionId)),

  /** Opens the project's copy if there is one, unless `live`. `typed` says that the analyst wrote the address. */
  openAddress: projectOperation
    .input(z.object({ url: z.string(), typed: z.boolean().optional(), live: z.boolean().optional() }))
    .handler(async ({ context: { engine, workspace }, input, signal }) => {
      const url = typedAddress(input.url);
      const typedUrl = input.typed ? url : null;
      workspace.erasures.refuseTheirs(url);
      const versionId = input.live ? undefined : workspace.openPages.versionAt(url);
      if (versionId !== undefined) return workspace.openPages.openVersion(versionId, typedUrl);
      const options = {
        ...(await fetchOptionsOf(engine, workspace)),
        typedUrl,
        isBare: lacksScheme(input.url),
        drawing: await drawingOf(engine, workspace.harvest.settings),
        signal,
      };
      const { capturedAt, captureUrl, ...fetched } = await fetchInspected(url, options);
      workspace.erasures.refuseTheirs(fetched.source.url);
      const source = await workspace.erasures.forShowing(fetched.source, capturedAt);
      return workspace.openPages.open(source, { kind: 'live', capturedAt, captureUrl }, { typedUrl });
    }),

  openUpload: projectOperation
    .input(uploadSchema.extend({ url: z.string().optional() }))
    .handler(async ({ context: { engine, workspace }, input }) => {
      const { id, name, savedAt, url } = input;
      const file = { path: workspace.uploads.pathOf(id), name, savedAt, url };
      const { source, capturedAt, hasAddress, assets } = await engine.threads.runInTime('openSaved', file);
      const shown = await workspace.erasures.forShowing(source, capturedAt);
      return workspace.openPages.open(shown, { kind: 'file', capturedAt, name, hasAddress }, { assets });
    }),

  draw: projectOperation.input(pageSchema).handler(async ({ context: { engine, workspace }, input }) => {
    const page = workspace.openPages.get(input.id);
    const { view, wanted } = await engine.threads.runInTime('draw', page);
    return { view, missing: hasRoom(page.assets) ? wanted.sheets.length + wanted.pictures.length : 0 };
  }),

  examine: projectOperation
    .input(readingSchema)
    .handler(({ context: { engine, workspace }, input }) => examine(engine, workspace, input)),

  /** Brings the page's styles and pictures, for `draw` to use. */
  fetchAssets: projectOperation.input(pageSchema).handler(async ({ context: { engine, workspace }, input, signal }) => {
    const page = workspace.openPages.get(input.id);
    const fetcher = inspectorFetcher({ ...(await fetchOptionsOf(engine, workspace)), typedUrl: page.typedUrl, signal });
    const wanted = async () => (await engine.threads.runInTime('draw', page)).wanted;
    return inOneShape(fetchAssets(page.assets, wanted, throughArchive(fetcher, page.origin.captureUrl), signal));
  }),

  /** Imports the page that is open. */
  keep: projectOperation.input(pageSchema).handler(async ({ context: { engine, workspace }, input }) => {
    const { project, openPages } = workspace;
    const { source, origin } = openPages.get(input.id);
    const reading = await readDocument(project, readersOn(engine.threads), { source, capturedAt: origin.capturedAt });
    const { versionId } = storeImported(project, { ...reading, captureUrl: origin.captureUrl });
    await project.saved();
    return openPages.markStored(input.id, versionId);
  }),

  saveTable: projectOperation
    .input(readingSchema.extend({ table: tableLocatorSchema, emails: isTicked, phones: isTicked, birthdays: isTicked }))
    .handler(async ({ context: { engine, workspace }, input }) => {
      const { explanation } = await examine(engine, workspace, input);
      const rows = spreadsheetRows(explanation, input.table, input);
      const name = `${explanation?.site.replace(/[^\w.-]/g, '-')}-list.csv`;
      if (!engine.host.saveFile)
        throw new Problem('unexpected', 'This host saves no files.', { cause: engine.host.kind });
      return engine.host.saveFile(name, (path) => writeExport(path, `${[...csvLines(rows)].join('\r\n')}\r\n`));
    }),
};
