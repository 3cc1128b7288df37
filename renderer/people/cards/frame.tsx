// The parts that every card is made of.

import { Title, UnstyledButton } from '@mantine/core';
import { X } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import { Foreign } from '../../parts/foreign.tsx';
import { IconButton } from '../../parts/icon-button.tsx';
import { useWords } from '../../words/words.ts';
import { clearSelection, selectPeople } from '../selection.ts';
import classes from './cards.module.css';
import { cardWords } from './words.ts';

export function CardFrame({ title, menu, children }: { title: string; menu?: ReactNode; children: ReactNode }) {
  const titleId = useId();
  return (
    <section className={classes.card} aria-labelledby={titleId}>
      <div className={classes.head}>
        <Title order={2} id={titleId} flex={1} pt={4} lineClamp={3}>
          <Foreign>{title}</Foreign>
        </Title>
        {menu}
        <IconButton icon={X} label={useWords(cardWords).closeCard} onClick={clearSelection} />
      </div>
      <div className={classes.body}>{children}</div>
    </section>
  );
}

export function Section({ title, children }: { title?: string; children: ReactNode }) {
  return (
    <div className={classes.section}>
      {title && <Title order={3}>{title}</Title>}
      {children}
    </div>
  );
}

/** A name that selects its person. */
export function PersonLink({ id, label }: { id: string; label: string }) {
  return (
    <UnstyledButton className={classes.name} onClick={() => selectPeople([id])}>
      <Foreign>{label}</Foreign>
    </UnstyledButton>
  );
}
