// Whose pages those of a pattern are, and where they show the name.

import { fold } from '../../greek/fold.ts';
import type { PageKind, Pattern } from '../../model/pages/site.ts';
import { groupBy } from '../join.ts';
import { shareOf } from '../social/lists/sample.ts';
import { nameIn } from './headings.ts';
import type { Members } from './members.ts';
import type { LocatedPage } from './observed-page.ts';
import { variableStepsOf } from './pattern.ts';
import { stepsKeyOf } from './pattern-tree.ts';

const MIN_PAGES = 2;
const MOST = 0.6;
/** A member has one page of each tab, and many articles or photos. */
const MAX_PAGES_PER_OWNER = 1.25;
const CONTEXT_CHARS = [12, 2];
const MAX_PAGES_COMPARED = 100;

type OwnerNaming = NonNullable<PageKind['naming']>;

function namesOf({ steps }: LocatedPage, step: string, { names }: Members): readonly string[] {
  return names.get(steps.get(step)?.id ?? '') ?? [];
}

/** The step that holds members' ids. Threads are numbered as members are, so a number needs the name beside it. */
export function ownerStepOf(pattern: Pattern, pages: LocatedPage[], members: Members): string | null {
  const addresses = new Set(pages.map(stepsKeyOf)).size;
  const holdsMembers = (step: string) => {
    const ids = [...new Set(pages.map(({ steps }) => steps.get(step)?.id ?? ''))];
    const known = ids.filter((id) => members.names.has(id));
    if (known.length < MIN_PAGES || addresses > MAX_PAGES_PER_OWNER * ids.length) return false;
    if (known.length >= MOST * ids.length && shareOf(known, (id) => /\D/.test(id)) >= MOST) return true;
    const showsName = (page: LocatedPage) => {
      const shown = fold(page.observations.headings.map(({ text }) => text).join('\n'));
      return namesOf(page, step, members).some((name) => shown.includes(fold(name)));
    };
    const ofKnown = pages.filter((page) => namesOf(page, step, members).length > 0);
    return shareOf(ofKnown, showsName) >= MOST;
  };
  return variableStepsOf(pattern).find(holdsMembers) ?? null;
}

function namingsOn({ observations }: LocatedPage, names: readonly string[]): OwnerNaming[] {
  return observations.headings.flatMap(({ slot, text }) =>
    names.flatMap((name) => {
      const at = text.indexOf(name);
      const [before, after] = [text.slice(0, Math.max(0, at)), text.slice(at + name.length)];
      return at < 0 ? [] : CONTEXT_CHARS.map((n) => ({ slot, before: before.slice(-n), after: after.slice(0, n) }));
    }),
  );
}

/** The place in the template that most often holds the text of the links to the page. */
export function learnNaming(pages: LocatedPage[], ownerStep: string, members: Members): OwnerNaming | null {
  const named = pages.filter((page) => namesOf(page, ownerStep, members).length > 0).slice(0, MAX_PAGES_COMPARED);
  const proposed = named.flatMap((page) => namingsOn(page, namesOf(page, ownerStep, members)));
  const rated = [...groupBy(proposed, (naming) => [JSON.stringify(naming)]).values()].flatMap(([naming, ...again]) => {
    if (!naming || again.length === 0) return [];
    const agreeing = named.filter((page) => {
      const text = page.observations.headings.find(({ slot }) => slot === naming.slot)?.text ?? '';
      return namesOf(page, ownerStep, members).includes(nameIn(text, naming) ?? '');
    });
    return {
      naming,
      owners: new Set(agreeing.map(({ steps }) => steps.get(ownerStep)?.id)).size,
      pages: agreeing.length,
    };
  });
  // Of equals, a heading goes before the title, since the Inspector can point at it.
  const rankOf = ({ slot, before, after }: OwnerNaming) =>
    Number(slot !== 'title') * 100 + before.length + after.length;
  const [best] = rated.sort((a, b) => b.pages - a.pages || rankOf(b.naming) - rankOf(a.naming));
  return best && best.owners >= MIN_PAGES && best.pages >= MOST * named.length ? best.naming : null;
}
