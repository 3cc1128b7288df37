// What a click or a key does to the picture's parts.

import { clearSelection, selectPeople, selectTie, togglePerson } from '../../people/selection.ts';
import { goTo } from '../../shell/navigation.ts';
import type { Dot, Stroke } from '../picture/picture.ts';
import { setFocus, showPeople, useNetwork } from '../state.ts';

function chooseDot({ person, group }: Dot, isAdding: boolean): void {
  if (person === null) setFocus({ kind: 'group', group });
  else if (isAdding) togglePerson(person);
  else selectPeople([person]);
}

/** The evidence that two people are named together is the pages that name both. */
function chooseStroke({ look, ties: [tie], from, to }: Stroke): void {
  const query = [from, to].map(({ label }) => `"${label.replaceAll('"', ' ')}"`).join(' ');
  if (tie) selectTie(tie);
  else if (look === 'named-together') goTo('pages', { kind: 'search', query });
}

export function choose(target: Dot | Stroke | null, isAdding: boolean): void {
  if (target === null) clearSelection();
  else if ('ties' in target) chooseStroke(target);
  else chooseDot(target, isAdding);
}

export function openNeighbourhood({ person }: Dot): void {
  if (person !== null) showPeople([person]);
}

export function chooseBox(dots: Dot[]): void {
  selectPeople(dots.flatMap(({ person }) => person ?? []));
  useNetwork.setState({ isBoxing: false });
}
