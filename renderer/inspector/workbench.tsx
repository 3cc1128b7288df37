import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useMemo } from 'react';
import type { Place } from '../../core/model/claims.ts';
import type { InspectedPage } from '../../core/model/replica.ts';
import { queries } from '../api/queries.ts';
import { Loading } from '../parts/loading.tsx';
import { Failed } from './failed.tsx';
import classes from './inspector.module.css';
import { Notes } from './notes.tsx';
import { Frame } from './page/frame.tsx';
import { TranscriptView } from './page/transcript-view.tsx';
import { PageHeading } from './page-heading.tsx';
import { SidePanel } from './panels/side-panel.tsx';
import { pin, useInspector } from './state.ts';
import { TableDock } from './table/table-dock.tsx';
import { holdsPeople, keyOf, MappedTable, tableAt } from './tables.ts';

/** One open page: the page itself, its chosen table under it, and the reasons beside it. */
export function Workbench({ page }: { page: InspectedPage }) {
  const { id } = page;
  const similarity = useInspector((state) => state.similarity);
  const tableKey = useInspector((state) => state.tableKey);
  const evidencePlace = useInspector(({ request }) => (request?.kind === 'version' ? request.place : null));
  const drawing = useQuery(queries.inspect.draw.queryOptions({ input: { id }, meta: { refreshOn: [] }, gcTime: 0 }));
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

  const problem = drawing.error ?? examining.error;
  if (problem) return <Failed problem={problem} />;
  if (!drawing.data || !view || !examination) return <Loading />;

  const chosen =
    tables.find(({ table }) => keyOf(table) === tableKey) ??
    (evidencePlace === null ? undefined : tableAt(tables, evidencePlace)) ??
    tables.find(({ table }) => holdsPeople(table)) ??
    tables[0];
  const pickOnPage = (place: Place) => {
    const around = chosen?.positionOf({ place }) ? chosen : tableAt(tables, place);
    if (around) useInspector.setState({ tableKey: keyOf(around.table) });
    pin({ place, from: 'page' });
  };
  return (
    <div className={classes.workbench}>
      <div className={classes.stage}>
        <PageHeading page={page} missing={drawing.data.missing} redraw={drawing.refetch} />
        <Notes page={page} examination={examination} view={view} />
        {view.kind === 'page' ? (
          <Frame replica={view} examination={examination} tables={tables} chosen={chosen} onPick={pickOnPage} />
        ) : (
          <TranscriptView transcript={view} />
        )}
        {chosen && <TableDock key={keyOf(chosen.table)} pageId={id} mapped={chosen} />}
      </div>
      <SidePanel
        examination={examination}
        replica={replica}
        tables={tables}
        chosen={chosen}
        isBusy={examining.isFetching}
      />
    </div>
  );
}
