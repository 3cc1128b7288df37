import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useMemo } from 'react';
import type { Place } from '../../core/model/pages/evidence.ts';
import type { InspectedPage } from '../../core/model/pages/replica.ts';
import { queries } from '../api/queries.ts';
import { Loading } from '../parts/loading.tsx';
import { usePageEncoding } from './encoding-note.tsx';
import { Failed } from './failed.tsx';
import classes from './inspector.module.css';
import { Notes } from './notes.tsx';
import { Frame } from './page/frame.tsx';
import { TranscriptView } from './page/transcript-view.tsx';
import { PageHeading } from './page-heading.tsx';
import { InspectorPanel } from './panels/inspector-panel.tsx';
import { pin, useInspector } from './state.ts';
import { TableDock } from './table/table-dock.tsx';
import { holdsPeople, keyOf, MappedTable, tableAt } from './tables.ts';
import { MappedTalk, TALK_KEY } from './talk.ts';
import { useIsTeaching } from './teach/state.ts';
import { TeachPanel } from './teach/teach-panel.tsx';

/** One open page: the page itself, its chosen table under it, and the reasons beside it. */
export function Workbench({ page }: { page: InspectedPage }) {
  const { id } = page;
  const similarity = useInspector((state) => state.similarity);
  const tableKey = useInspector((state) => state.tableKey);
  const evidencePlace = useInspector(({ request }) => (request?.kind === 'version' ? request.place : null));
  const encoding = usePageEncoding(id);
  // A page that needs a chosen encoding is drawn again when the choice changes.
  const meta = { refreshOn: encoding ? ['decisions' as const] : [] };
  const drawing = useQuery(queries.inspect.draw.queryOptions({ input: { id }, meta, gcTime: 0 }));
  const examining = useQuery(
    queries.inspect.examine.queryOptions({
      input: { id, similarity },
      meta: { refreshOn: ['decisions'] },
      placeholderData: keepPreviousData,
      gcTime: 0,
    }),
  );
  const view = drawing.data?.view;
  const replica = view?.kind === 'page' ? view : null;
  const examination = examining.data;
  const tables = useMemo(() => {
    if (!replica || !examination?.explanation) return [];
    const evidence = [...examination.ties, ...examination.accounts].map((fact) => fact.evidence);
    return examination.explanation.tables.map((table, at) => new MappedTable(table, at + 1, replica, evidence));
  }, [replica, examination]);
  const talk = useMemo(
    () =>
      examination?.discussions.some(({ posts }) => posts.length > 0) ? new MappedTalk(examination, replica) : undefined,
    [replica, examination],
  );
  const site = examination?.explanation?.site;
  const teachable = replica && site !== undefined && { pageId: id, site, replica };
  const taught = useIsTeaching(Boolean(teachable)) && teachable;

  const problem = drawing.error ?? examining.error;
  if (problem) return <Failed problem={problem} />;
  if (!drawing.data || !view || !examination) return <Loading />;

  const isEvidenceListed = evidencePlace !== null && tableKey !== TALK_KEY && !talk?.postAt(evidencePlace);
  const wanted =
    tables.find(({ table }) => keyOf(table) === tableKey) ??
    (isEvidenceListed ? tableAt(tables, evidencePlace) : undefined);
  const chosenTalk = wanted ? undefined : talk;
  const chosen = chosenTalk ? undefined : (wanted ?? tables.find(({ table }) => holdsPeople(table)) ?? tables[0]);
  const keyAt = (place: Place) => {
    if (chosen?.positionOf({ place })) return keyOf(chosen.table);
    if (talk?.postAt(place)) return TALK_KEY;
    const around = tableAt(tables, place);
    return around ? keyOf(around.table) : tableKey;
  };
  const pickOnPage = (place: Place) => {
    if (!taught) useInspector.setState({ tableKey: keyAt(place) });
    pin({ place, from: 'page' });
  };
  // The outlines of lists would bury the spot that is pointed at.
  const outlined = { examination, chosenTalk, ...(taught ? { tables: [], chosen: undefined } : { tables, chosen }) };
  return (
    <div className={classes.workbench}>
      <div className={classes.stage}>
        <PageHeading page={page} missing={drawing.data.missing} redraw={drawing.refetch} />
        <Notes page={page} examination={examination} view={view} />
        {view.kind === 'page' ? (
          <Frame replica={view} {...outlined} onPick={pickOnPage} />
        ) : (
          <TranscriptView transcript={view} />
        )}
        {chosen && !taught && <TableDock key={keyOf(chosen.table)} pageId={id} mapped={chosen} />}
      </div>
      {taught ? (
        <TeachPanel {...taught} hasPosts={talk !== undefined} />
      ) : (
        <InspectorPanel {...outlined} replica={replica} talk={talk} isBusy={examining.isFetching} />
      )}
    </div>
  );
}
