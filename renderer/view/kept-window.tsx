import { type ReactNode, useEffect, useState } from 'react';
import type { WindowState } from '../../core/model/graph/view.ts';
import { api } from '../api/connection.ts';
import { type NetworkState, useNetwork } from '../network/state.ts';
import { usePosts } from '../posts/state.ts';
import { useNavigation } from '../shell/navigation.ts';
import { SCREENS } from '../shell/screens.ts';
import { useComparison } from '../timeline/state.ts';
import { currentView, showView, VIEW_STORES } from './view.ts';

function restore({ screen, tab, view, comparison, posts }: WindowState): void {
  showView(view);
  useComparison.setState(comparison);
  usePosts.setState(posts);
  useNetwork.setState({ tab: tab as NetworkState['tab'] });
  const id = SCREENS.find((one) => one.id === screen)?.id;
  if (id) useNavigation.setState({ screen: id, visited: new Set([id]) });
}

/** Has the engine remember the screen and the view, and after a reload shows its children once they are back. */
export function KeptWindow({ folder, children }: { folder: string; children: ReactNode }) {
  const [isRestored, setRestored] = useState(false);
  useEffect(() => {
    const leaving = new AbortController();
    const keep = () => {
      const state = {
        screen: useNavigation.getState().screen,
        tab: useNetwork.getState().tab,
        view: currentView(),
        comparison: useComparison.getState(),
        posts: usePosts.getState(),
      };
      // It fails only when the project or the engine has gone, which the window learns by itself.
      api.network.views.keepWindowState({ folder, state }).catch(() => undefined);
    };
    const follow = (state: WindowState | null) => {
      if (leaving.signal.aborted) return;
      if (state) restore(state);
      for (const store of [useNavigation, useComparison, usePosts, ...VIEW_STORES])
        leaving.signal.addEventListener('abort', store.subscribe(keep));
      setRestored(true);
    };
    api.network.views.windowState().then(follow, () => follow(null));
    return () => leaving.abort();
  }, [folder]);
  return isRestored && children;
}
