import { Button, Group, Text, Title, UnstyledButton } from '@mantine/core';
import { X } from 'lucide-react';
import type { Condition, FacetValue } from '../../core/model/search.ts';
import { Foreign } from '../parts/foreign.tsx';
import { commonWords } from '../words/common.ts';
import { lookUp, useFormat, useWords } from '../words/words.ts';
import classes from './pages.module.css';
import { addConditions, isSameCondition, removeCondition, useSearch } from './search-state.ts';
import { pagesWords } from './words.ts';

function useConditionName(): (condition: Condition) => string {
  const words = useWords(pagesWords);
  const languages = new Intl.DisplayNames(useFormat().locale, { type: 'language' });
  return ({ field, value }) => {
    if (field === 'has') return words.hasPeople;
    if (field === 'type') return lookUp(words.types, value) ?? value;
    if (field === 'lang') return value === 'und' ? words.unknownLanguage : (languages.of(value) ?? value);
    return value;
  };
}

export function ChosenConditions() {
  const words = useWords(pagesWords);
  const nameOf = useConditionName();
  const conditions = useSearch((state) => state.conditions);
  if (conditions.length === 0) return null;
  return (
    <Group gap={6} mt="xs">
      {conditions.map((condition) => (
        <Button
          key={`${condition.field} ${condition.value}`}
          size="compact-sm"
          variant="default"
          rightSection={<X size={14} />}
          aria-label={words.removeFilter(`${words.fields[condition.field]}: ${nameOf(condition)}`)}
          onClick={() => removeCondition(condition)}
        >
          {words.fields[condition.field]}:&nbsp;<Foreign>{nameOf(condition)}</Foreign>
        </Button>
      ))}
    </Group>
  );
}

export function Facets({ facets }: { facets: FacetValue[] }) {
  const words = useWords(pagesWords);
  const { pages } = useWords(commonWords);
  const format = useFormat();
  const nameOf = useConditionName();
  const conditions = useSearch((state) => state.conditions);
  const isChosen = (facet: Condition) => conditions.some((one) => isSameCondition(one, facet));
  return (
    <aside className={classes.facets} aria-label={words.filters}>
      {[...new Set(facets.map(({ field }) => field))].map((field) => (
        <section key={field}>
          <Title order={2} size="xs" c="dimmed" px={8} mb={2}>
            {words.fields[field]}
          </Title>
          {facets
            .filter((facet) => facet.field === field)
            .map((facet) => (
              <UnstyledButton
                key={facet.value}
                className={classes.facet}
                aria-pressed={isChosen(facet)}
                title={`${nameOf(facet)}: ${pages(facet.pages)}`}
                onClick={() => (isChosen(facet) ? removeCondition(facet) : addConditions(facet))}
              >
                <Text span inherit truncate>
                  {nameOf(facet)}
                </Text>{' '}
                <Text span inherit c="dimmed">
                  {format.number(facet.pages)}
                </Text>
              </UnstyledButton>
            ))}
        </section>
      ))}
    </aside>
  );
}
