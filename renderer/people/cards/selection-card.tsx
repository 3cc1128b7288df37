import type { ReactNode } from 'react';
import { useSelection } from '../selection.ts';
import { GroupCard } from './group-card.tsx';
import { PersonCard } from './person/person-card.tsx';
import { TieCard } from './tie/tie-card.tsx';

function Card({ children }: { children?: ReactNode }) {
  const { people, tie } = useSelection();
  const [first] = people;
  if (tie) return <TieCard key={JSON.stringify(tie)} tie={tie} />;
  if (first === undefined) return null;
  if (people.size === 1) return <PersonCard person={first}>{children}</PersonCard>;
  return <GroupCard people={[...people]}>{children}</GroupCard>;
}

/** The card of whatever is selected, or nothing. `children` are a screen's own actions on the selected people. */
export function SelectionCard({ children }: { children?: ReactNode }) {
  const isShown = useSelection(({ people, tie }) => people.size > 0 || tie !== null);
  if (!isShown) return null;
  return (
    <div data-returns-focus style={{ height: '100%' }}>
      <Card>{children}</Card>
    </div>
  );
}
