import { Anchor, Code, Text } from '@mantine/core';
import { LocateFixed, TriangleAlert } from 'lucide-react';
import { useMemo } from 'react';
import type { Examination } from '../../core/inspect/examine.ts';
import type { InspectedPage, Replica, Transcript } from '../../core/model/pages/replica.ts';
import { useVocabulary } from '../words/vocabulary.ts';
import { useFormat, useWords } from '../words/words.ts';
import { EncodingNote } from './encoding-note.tsx';
import { allEvidence } from './facts.ts';
import classes from './inspector.module.css';
import { MissingAddress } from './missing-address.tsx';
import { findFact } from './page/find-fact.ts';
import { pin, useInspector } from './state.ts';
import { inspectorWords } from './words.ts';

interface NotesProps {
  page: InspectedPage;
  examination: Examination;
  view: Replica | Transcript;
}

function EvidenceNote({ page, examination, view }: NotesProps) {
  const words = useWords(inspectorWords);
  const vocabulary = useVocabulary();
  const format = useFormat();
  const request = useInspector(({ request }) => (request?.kind === 'version' ? request : null));
  const { place = null, seek } = request ?? {};
  const isFound = useMemo(() => view.kind === 'page' || findFact(view.text, seek).length > 0, [view, seek]);
  const evidence = allEvidence(examination).find(
    (one) => one.place === place && (request?.method ?? one.method) === one.method,
  );
  const method = request?.method ?? evidence?.method;
  if (!request || !method || (place === null && !request.method && !seek)) return null;
  return (
    <div className={classes.note} role="note" aria-label={words.evidence}>
      <LocateFixed size={16} />
      <Text size="sm">
        <b>{words.evidence}.</b> {words.foundBy(vocabulary.method(method), format.date(page.origin.capturedAt))}{' '}
        {evidence && evidence.confidence < 1 && words.confidence(evidence.confidence)}{' '}
        {!isFound && words.notInSoManyWords}
        {place !== null && (
          <Anchor component="button" inherit onClick={() => pin({ place, from: 'panel' })}>
            {words.showSpot}
          </Anchor>
        )}
      </Text>
    </div>
  );
}

/** A fact can stand in markup that draws nothing. */
function UnseenCode({ replica }: { replica: Replica }) {
  const words = useWords(inspectorWords);
  const code = useInspector(({ pinned }) => pinned && replica.elements[pinned.place]?.code);
  if (!code) return null;
  return (
    <div className={classes.unseen}>
      <Text size="xs" c="dimmed">
        {words.unseen}
      </Text>
      <Code block tabIndex={0} mah={120} style={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>
        {code}
      </Code>
    </div>
  );
}

export function Notes(props: NotesProps) {
  const words = useWords(inspectorWords);
  const {
    examination: { obstacle },
    view,
    page: { origin },
  } = props;
  const file = useInspector(({ request }) => (request?.kind === 'file' ? request.file : null));
  return (
    <div>
      <EvidenceNote {...props} />
      {file && origin.kind === 'file' && !origin.hasAddress && <MissingAddress file={file} />}
      <EncodingNote id={props.page.id} isGarbled={obstacle === 'encoding'} />
      {obstacle && obstacle !== 'encoding' && (
        <div className={classes.note} role="note">
          <TriangleAlert size={16} color="var(--parea-warning)" />
          <Text size="sm">
            <b>{words.obstacles[obstacle]}</b> {obstacle === 'needs-javascript' && words.needsBrowser}
            {/login|challenge|stays-empty/.test(obstacle) && words.saveItInstead}
          </Text>
        </div>
      )}
      {view.kind === 'page' && <UnseenCode replica={view} />}
    </div>
  );
}
