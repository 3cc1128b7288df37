import { useRef } from 'react';
import type { PersonId } from '../../../core/model/graph/graph.ts';
import type { PeopleListing } from '../../../core/model/graph/listing.ts';
import { api } from '../../api/connection.ts';
import { showProblem } from '../../parts/notices.tsx';
import { selectPeople, togglePerson, useSelection } from '../selection.ts';

/** Selects rows as a file manager does: one, one more, or the run from the row before. */
export function usePicking(listing: PeopleListing) {
  const anchor = useRef(0);
  const addRun = (start: number, end: number) =>
    api.people
      .ids({ listing, start, end })
      .then((ids) => selectPeople([...useSelection.getState().people, ...ids]), showProblem);
  const pick = (index: number, id: PersonId, how: 'only' | 'toggle' | 'run') => {
    if (how === 'run') addRun(Math.min(anchor.current, index), Math.max(anchor.current, index) + 1);
    if (how === 'toggle') togglePerson(id);
    if (how === 'only') selectPeople([id]);
    anchor.current = index;
  };
  return { pick, addRun };
}
