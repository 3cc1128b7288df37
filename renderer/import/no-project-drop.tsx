import { showNotice } from '../parts/notices.tsx';
import { useWords } from '../words/words.ts';
import { DropTarget } from './drop-target.tsx';
import { importWords } from './words.ts';

/** Without a drop target, a browser would leave Parea and show the file. */
export function NoProjectDrop() {
  const { noProject, openProjectFirst } = useWords(importWords);
  return <DropTarget title={noProject} text={openProjectFirst} onDrop={() => showNotice(openProjectFirst)} />;
}
