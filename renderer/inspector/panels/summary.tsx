import { Text } from '@mantine/core';
import type { Examination } from '../../../core/inspect/examine.ts';
import { givesNobody } from '../../../core/model/decisions/said-role.ts';
import type { Relation } from '../../../core/model/pages/claims.ts';
import { TALK_SIGNS } from '../../../core/model/pages/discussion.ts';
import type { Weighing } from '../../../core/model/pages/signs.ts';
import { listSignWords, profileSignWords, weightiestOf } from '../../../core/words/signs.ts';
import { useWords } from '../../words/words.ts';
import { nameAt } from '../facts.ts';
import { holdsPeople } from '../tables.ts';
import { postSignWords } from '../why/post-sign-words.ts';
import { talkSignWords } from '../why/talk-sign-words.ts';
import { summaryWords } from './summary-words.ts';

const SIGNS_NAMED = 2;
const LISTED = 'list:';

function signsFor<Code extends string>(weighing: Weighing<Code>, names: Record<Code, string>): string[] {
  // That a list is the main one says nothing of who is in it.
  return weightiestOf(weighing).flatMap(({ code, points }) => (points > 0 && code !== 'main-list' ? names[code] : []));
}

function useThings(examination: Examination): string[] {
  const words = useWords(summaryWords);
  const { accounts, ties, discussions, owner, explanation } = examination;
  const posts = discussions.flatMap(({ posts }) => posts);
  const authors = new Set(posts.flatMap(({ author }) => author ?? []));
  const name = `\u2068${nameAt(examination, owner)}\u2069`;
  const rules = ties.map(({ evidence }) => evidence.rule).filter((rule) => rule.startsWith(LISTED));
  const contacts = [...new Set(rules)].map((rule) =>
    words.contacts(rules.filter((one) => one === rule).length, rule.slice(LISTED.length) as Relation, name),
  );
  const hasProfile = owner !== null && contacts.length === 0 && explanation?.owner?.source !== 'site';
  const others = accounts.filter(
    ({ key, evidence: { rule } }) => key !== owner && !rules.includes(rule) && posts.length === 0,
  );
  const things = [
    ...(hasProfile ? [words.profile(name)] : contacts),
    ...(posts.length > 0 ? [words.posts(posts.length, authors.size)] : []),
    ...(others.length > 0 ? [words.people(others.length)] : []),
  ];
  return things.length === 0 && accounts.length > 0 ? [words.people(accounts.length)] : things;
}

function useReason({ explanation, accounts, said }: Examination): string {
  const words = useWords(summaryWords);
  const [listSigns, profileSigns] = [useWords(listSignWords), useWords(profileSignWords)];
  const [postSigns, talkSigns] = [useWords(postSignWords), useWords(talkSignWords)];
  const goingBy = (signs: string[]) =>
    signs.length === 0
      ? '.'
      : words.goingBy(signs.slice(0, SIGNS_NAMED).map((sign) => sign.charAt(0).toLowerCase() + sign.slice(1)));
  const { tables = [], talk, profile, owner } = explanation ?? {};
  const list = tables.find(holdsPeople)?.verdict;
  if (givesNobody(said ?? undefined) || tables.some(({ verdict }) => verdict.corrections.length > 0)) return words.said;
  if (accounts.length === 0) return words.noSigns;
  if (talk && 'bias' in talk) return goingBy(signsFor<string>(talk, postSigns));
  if (talk) return goingBy(talk.signs.flatMap(({ code }) => (TALK_SIGNS[code] > 0 ? talkSigns[code] : [])));
  if (list) return goingBy(signsFor(list.weighing, listSigns));
  if (accounts.some(({ evidence }) => evidence.method !== 'depta')) return words.declared;
  return profile && owner?.source !== 'model' ? goingBy(signsFor(profile, profileSigns)) : words.likeOthers;
}

/** One sentence on what the page gave, and why. */
export function Summary({ examination }: { examination: Examination }) {
  const words = useWords(summaryWords);
  const things = useThings(examination);
  const reason = useReason(examination);
  // The note above the page says why it could not be read.
  const isUnread = things.length === 0 && examination.obstacle !== null;
  return (
    <Text size="sm" mb={4} style={{ overflowWrap: 'anywhere' }}>
      <Text span inherit fw={600}>
        {things.length > 0 ? words.found(things) : words.nobody}
      </Text>
      {isUnread ? '.' : reason}
    </Text>
  );
}
