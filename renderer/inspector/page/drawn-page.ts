import { useLayoutEffect, useMemo, useState } from 'react';
import type { Replica } from '../../../core/model/pages/replica.ts';
import { buildPage, EMPTY_FRAME, unhide } from './build.ts';

/** Draws a page in the `<iframe>` that is given `frame`. It may run no script, and shares the app's origin to be measured. */
export function useDrawnPage(replica: Replica, hasSize: boolean) {
  const [document, setDocument] = useState<Document | null>(null);
  const built = useMemo(() => document && buildPage(document, replica), [document, replica]);
  const drawn = hasSize ? built : null;
  useLayoutEffect(() => {
    if (!drawn || drawn.root.isConnected) return;
    drawn.root.ownerDocument.documentElement.replaceWith(drawn.root);
    const { body } = drawn.root.ownerDocument;
    if (body) unhide(body);
  }, [drawn]);
  const onLoad = ({ currentTarget }: { currentTarget: HTMLIFrameElement }) =>
    setDocument(currentTarget.contentDocument);
  return { drawn, frame: { sandbox: 'allow-same-origin', srcDoc: EMPTY_FRAME, onLoad } };
}
