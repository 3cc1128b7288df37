import type { ProjectGraph } from '../../model/graph/graph.ts';
import { inSlices } from '../slices.ts';

/** The commonest of each kind are offered. */
const OFFERED = { sites: 5000, terms: 5000, others: 500 };

class ChoiceCounts {
  readonly #counts = new Map<string, number>();

  add(values: readonly string[]): void {
    for (const value of values) this.#counts.set(value, (this.#counts.get(value) ?? 0) + 1);
  }

  commonest(limit: number) {
    return Array.from(this.#counts, ([value, count]) => ({ value, count }))
      .sort((one, other) => other.count - one.count)
      .slice(0, limit);
  }
}

/** What a filter can ask for, with the number of ties of each kind, and of people for everything else. */
export async function choicesOf({ people, ties }: ProjectGraph) {
  const [kinds, sites, methods, terms, tags] = [
    new ChoiceCounts(),
    new ChoiceCounts(),
    new ChoiceCounts(),
    new ChoiceCounts(),
    new ChoiceCounts(),
  ];
  await inSlices(ties, ({ kind }) => kinds.add([kind]));
  await inSlices(people, (person) => {
    sites.add(person.sites);
    methods.add(person.methods);
    terms.add(person.terms);
    tags.add(person.tags);
  });
  return {
    kinds: kinds.commonest(OFFERED.others),
    sites: sites.commonest(OFFERED.sites),
    methods: methods.commonest(OFFERED.others),
    terms: terms.commonest(OFFERED.terms),
    tags: tags.commonest(OFFERED.others),
  };
}
