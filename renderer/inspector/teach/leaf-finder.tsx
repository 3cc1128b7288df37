import { Select } from '@mantine/core';
import { type KeyboardEvent, type Ref, useMemo, useRef, useState } from 'react';
import type { Leaf } from '../../../core/model/decisions/lesson.ts';
import { useWords } from '../../words/words.ts';
import { teachWords } from './words.ts';

const MAX_OPTIONS = 40;
const MAX_TEXT_CHARS = 60;
const MAX_CONTEXT_CHARS = 24;

const plain = (text: string) => text.toUpperCase().normalize('NFD').replace(/\p{M}/gu, '');

interface LeafFinderProps {
  leaves: Leaf[];
  label: string;
  ref: Ref<HTMLInputElement>;
  onPick(leaf: number): void;
}

/** Pointing by keyboard: a text of the page is found by its words, and told from its like by those before it. */
export function LeafFinder({ leaves, label, ref, onPick }: LeafFinderProps) {
  const words = useWords(teachWords);
  const [search, setSearch] = useState('');
  const texts = useMemo(() => leaves.map(({ text }) => plain(text)), [leaves]);
  const sought = plain(search.trim());
  const found = texts.flatMap((text, at) => (text !== '' && text.includes(sought) ? at : [])).slice(0, MAX_OPTIONS);
  const labelOf = (at: number) => {
    const before = leaves.slice(Math.max(0, at - 3), at).findLast(({ text }) => /\p{L}/u.test(text));
    const text = leaves[at]?.text.slice(0, MAX_TEXT_CHARS) ?? '';
    return before ? words.after(text, before.text.slice(0, MAX_CONTEXT_CHARS)) : text;
  };
  const pick = (leaf: number) => {
    setSearch('');
    onPick(leaf);
  };
  // The list highlights its first option only once it is drawn, and a quick Enter comes sooner.
  const usedArrows = useRef(false);
  const pickFirstOnEnter = (event: KeyboardEvent) => {
    if (event.key === 'ArrowDown' || event.key === 'ArrowUp') usedArrows.current = true;
    if (
      event.key === 'Enter' &&
      !usedArrows.current &&
      !event.nativeEvent.isComposing &&
      sought &&
      found[0] !== undefined
    ) {
      event.preventDefault();
      event.stopPropagation();
      pick(found[0]);
    }
  };
  return (
    <Select
      ref={ref}
      autoFocus
      searchable
      selectFirstOptionOnChange
      openOnFocus={false}
      size="sm"
      label={label}
      placeholder={words.find}
      nothingFoundMessage={words.notOnPage}
      data={found.map((at) => ({ value: String(at), label: labelOf(at) }))}
      filter={({ options }) => options}
      value={null}
      searchValue={search}
      onSearchChange={(text) => {
        usedArrows.current = false;
        setSearch(text);
      }}
      onKeyDownCapture={pickFirstOnEnter}
      onChange={(value) => value !== null && pick(Number(value))}
    />
  );
}
