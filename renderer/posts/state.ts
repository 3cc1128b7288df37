import type { Filter, PersonId } from '../../core/model/graph/graph.ts';
import type { WindowState } from '../../core/model/graph/view.ts';
import { createProjectStore } from '../api/project-store.ts';
import { setFilter } from '../people/selection.ts';

export interface PostQuery {
  text: string;
  authors: PersonId[] | undefined;
  filter: Filter;
  typing: boolean;
}

type PostsState = WindowState['posts'];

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
