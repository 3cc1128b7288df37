// From the chosen runs to the page's discussions, with their people and leads.

import type { Lead } from '../../../model/pages/claims.ts';
import { UNMEASURED } from '../../../model/pages/confidence.ts';
import { confidenceOf } from '../../weigh.ts';
import type { Talk } from '../talk.ts';
import { explainAuthor } from './authors/author-signs.ts';
import { Participants } from './authors/participants.ts';
import { explainByline } from './bylines/signs.ts';
import { digestOf, homesOf } from './digest.ts';
import type { ThreadParts } from './gathered.ts';
import { type ChosenRun, draftsOf } from './runs/choice.ts';
import { threadOf } from './thread.ts';

export function talkOf(chosen: readonly ChosenRun[], reading: ThreadParts): Talk | null {
  const { doc, site } = reading;
  const [[best], inRuns] = [chosen, draftsOf(chosen)];
  if (!best) return null;
  const people = new Participants(doc, site, best.isSole ? UNMEASURED : confidenceOf(best.weighing.probability));
  const homes = homesOf(doc, inRuns);
  const { drafts, authors, discussions, pages, writer } = homes
    ? digestOf(reading, people, inRuns, homes)
    : threadOf(reading, people, best.run.drafts, inRuns);
  const { accounts } = people;
  return {
    accounts,
    discussions,
    leads: [
      ...pages.map((url): Lead => ({ url, role: 'discussion' })),
      ...accounts.flatMap(({ urls }) => urls.map((url): Lead => ({ url, role: 'profile' }))),
    ],
    spans: drafts.map(({ record: { start, end } }) => ({ start, end })),
    ...(homes && { away: new Set(pages) }),
    verdict: best.weighing,
    authorship: () => ({
      authors: drafts.map(({ author }, at) => (author && authors[at] ? explainAuthor(author) : null)),
      writer: writer === 'site' ? writer : writer && explainByline(writer),
    }),
  };
}
