import { create, createStore } from 'zustand';

export const openFolder = createStore<string | null>(() => null);

/** A zustand store for what the window knows about the open project. It starts afresh with each project. */
export function createProjectStore<State>(initial: State) {
  const store = create(() => initial);
  openFolder.subscribe(() => store.setState(initial, true));
  return store;
}
