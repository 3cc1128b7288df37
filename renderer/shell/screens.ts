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
