import type { Filter, PersonId } from '../../core/model/graph/graph.ts';
import type { PostSorting } from '../../core/model/graph/posts.ts';
import { createProjectStore } from '../api/project-store.ts';
import { setFilter } from '../people/selection.ts';

export const TABS = ['table', 'words'] as const;

export interface PostRequest {
  text: string;
  authors: PersonId[] | undefined;
  filter: Filter;
  typing: boolean;
}

interface PostsState {
  text: string;
  /** One person, a group or a selection. */
  authors: { label: string; ids: PersonId[] } | null;
  sorting: PostSorting;
  tab: (typeof TABS)[number];
}

export const usePosts = createProjectStore<PostsState>({
  text: '',
  authors: null,
  sorting: { order: 'date', descending: true },
  tab: 'table',
});

/** A new search is not held to the discussions that an earlier one put on the map. */
export function searchPosts(changes: Partial<Omit<PostsState, 'sorting'>>): void {
  setFilter({ about: undefined });
  usePosts.setState(changes);
}
