// Every screen keeps these conventions:
//
// - Data. Use `useQuery(queries.….queryOptions())`, and never invalidate or poll: api/refresher.ts runs visible queries
//   again. Set `meta: { refreshOn: [] }` on one that asks a site, and show failures with `<ProblemAlert>`.
// - Decisions go through `useDecide()`. Mark a button `data-once` if a double click would decide something unseen.
// - Crawled text goes in `<Foreign>`, and its addresses in `<ExternalLink>` or `<GreekAddress>`. Never load its pictures.
// - Look. Colour means data (`usePalette()`), a failure or a warning; all else is grey. Use one filled button a view,
//   lines and no shadows, and Lucide icons at 16 px. Every number says what it counts, and every empty state what to try.
// - Words stand in each folder's words.ts, where a missing Greek one fails `tsc`. Greek addresses the analyst in the
//   plural, names buttons with nouns, and uses «these quotes» and the terms of docs/guide/README.el.md.

import {
  FileSearch,
  type LucideIcon,
  MessagesSquare,
  ScanSearch,
  Sprout,
  Target,
  Users,
  Waypoints,
} from 'lucide-react';
import { type ComponentType, lazy } from 'react';
import { api } from '../api/connection.ts';
import type { Words } from '../words/words.ts';
import type { ScreenId } from './navigation.ts';

export interface Screen {
  id: ScreenId;
  name: Words<string>;
  icon: LucideIcon;
  /** Its headings start at `<h2>`. Once left, it keeps its state, but its effects stop. */
  View: ComponentType;
}

/** In the order of the navigation. */
export const SCREENS: Screen[] = [
  {
    id: 'harvest',
    name: { en: 'Harvest', el: 'Συλλογή' },
    icon: Sprout,
    View: lazy(() => import('../harvest/harvest-screen.tsx')),
  },
  {
    id: 'network',
    name: { en: 'Network', el: 'Δίκτυο' },
    icon: Waypoints,
    View: lazy(() => {
      // The engine works while the screen loads, which then meets any failure again and reports it.
      api.network.prepare().catch(() => undefined);
      return import('../network/network-screen.tsx');
    }),
  },
  {
    id: 'people',
    name: { en: 'People', el: 'Άτομα' },
    icon: Users,
    View: lazy(() => import('../people/people-screen.tsx')),
  },
  {
    id: 'posts',
    name: { en: 'Posts', el: 'Αναρτήσεις' },
    icon: MessagesSquare,
    View: lazy(() => import('../posts/posts-screen.tsx')),
  },
  {
    id: 'pages',
    name: { en: 'Pages', el: 'Σελίδες' },
    icon: FileSearch,
    View: lazy(() => import('../pages/pages-screen.tsx')),
  },
  {
    id: 'inspector',
    name: { en: 'Inspector', el: 'Εξέταση' },
    icon: ScanSearch,
    View: lazy(() => import('../inspector/inspector-screen.tsx')),
  },
  {
    id: 'audit',
    name: { en: 'Accuracy', el: 'Ακρίβεια' },
    icon: Target,
    View: lazy(() => import('../audit/audit-screen.tsx')),
  },
];
