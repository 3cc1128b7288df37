import { useEffect, useEffectEvent } from 'react';
import type { AccountKey, Method, Place } from '../../core/model/pages/evidence.ts';
import { createProjectStore } from '../api/project-store.ts';

/** What each screen can be asked to show. A person is named by the key of any of their accounts. */
export interface Intents {
  harvest: { kind: 'seeds'; text: string };
  network: { kind: 'people'; people: AccountKey[] };
  people: { kind: 'person'; person: AccountKey };
  posts: { kind: 'authors'; label: string; people: AccountKey[] };
  pages: { kind: 'search'; query: string };
  audit: never;
  inspector:
    | { kind: 'address'; url: string }
    /** `seek` finds the fact in a document that is not HTML, and so has no places: a value, a name, an address. */
    | { kind: 'version'; versionId: number; place: Place | null; method?: Method; seek?: string[] }
    | { kind: 'file'; file: File };
}

export type ScreenId = keyof Intents;

interface Navigation {
  screen: ScreenId;
  /** A screen is loaded on the first visit, and kept from then on. */
  visited: ReadonlySet<ScreenId>;
  /** Each waits until its screen takes it. */
  intents: Partial<Intents>;
}

export const useNavigation = createProjectStore<Navigation>({
  screen: 'harvest',
  visited: new Set(['harvest']),
  intents: {},
});

export function goTo<Screen extends ScreenId>(screen: Screen, intent?: Intents[Screen]): void {
  useNavigation.setState(({ visited }) => ({
    screen,
    visited: new Set(visited).add(screen),
    intents: { [screen]: intent },
  }));
}

/** Calls `take` once for each intent that is sent to the screen. */
export function useIntent<Screen extends ScreenId>(screen: Screen, take: (intent: Intents[Screen]) => void): void {
  const intent = useNavigation(({ intents }) => intents[screen]);
  const takeLatest = useEffectEvent(take);
  useEffect(() => {
    if (!intent || useNavigation.getState().intents[screen] !== intent) return;
    useNavigation.setState({ intents: {} });
    takeLatest(intent);
  }, [screen, intent]);
}
