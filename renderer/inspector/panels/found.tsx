import { Badge, Button, Stack, Text, Title, UnstyledButton } from '@mantine/core';
import { useMemo, useState } from 'react';
import type { Examination } from '../../../core/inspect/examine.ts';
import type { Account, Tie } from '../../../core/model/pages/claims.ts';
import { probabilityIn } from '../../../core/model/pages/confidence.ts';
import type { AccountKey } from '../../../core/model/pages/evidence.ts';
import { Foreign } from '../../parts/foreign.tsx';
import { readableAddress } from '../../parts/readable-address.ts';
import { commonWords } from '../../words/common.ts';
import { useVocabulary } from '../../words/vocabulary.ts';
import { useFormat, useWords } from '../../words/words.ts';
import { nameOf } from '../facts.ts';
import { pointingAt, useInspector } from '../state.ts';
import classes from './panels.module.css';
import { panelWords } from './words.ts';

const SHOWN_AT_ONCE = 100;
const MAX_SHOWN_TIES = 3;

interface PersonProps {
  account: Account;
  isOwner: boolean;
  ties: Tie[];
  posts: number;
  names: Map<AccountKey, string>;
}

function Person({ account, isOwner, ties, posts, names }: PersonProps) {
  const common = useWords(commonWords);
  const words = useWords(panelWords);
  const vocabulary = useVocabulary();
  const format = useFormat();
  const { place, method, confidence } = account.evidence;
  const name = nameOf(account);
  const details = account.attributes.filter((one) => one.name !== 'photo' && one.value !== name);
  const seek = { onClick: () => useInspector.setState({ sought: [...account.urls, name] }) };
  return (
    <UnstyledButton className={classes.person} {...(place === null ? seek : pointingAt({ place, from: 'panel' }))}>
      <span className={classes.personName}>
        <Foreign>{name}</Foreign>
        {isOwner && (
          <Badge component="span" size="sm">
            {words.owner}
          </Badge>
        )}
        <small>
          {vocabulary.method(method)} {probabilityIn(confidence) !== null && format.confidence(confidence)}
        </small>
      </span>
      {posts > 0 && <span className={classes.detail}>{common.posts(posts)}</span>}
      {ties.slice(0, MAX_SHOWN_TIES).map(({ from, to, kind }) => (
        <span key={`${from} ${to} ${kind}`} className={classes.detail}>
          <Foreign>{names.get(from) ?? from}</Foreign> → <Foreign>{names.get(to) ?? to}</Foreign> ·{' '}
          <b>{vocabulary.tieKind(kind)}</b>
        </span>
      ))}
      {ties.length > MAX_SHOWN_TIES && (
        <span className={classes.detail}>{words.moreTies(ties.length - MAX_SHOWN_TIES)}</span>
      )}
      {details.length > 0 && (
        <span className={classes.detail}>
          <Foreign>
            {details.map((one) => `${vocabulary.attribute(one.name)}: ${one.value.slice(0, 80)}`).join(' · ')}
          </Foreign>
        </span>
      )}
    </UnstyledButton>
  );
}

/** The people on the page, the owner first. Each tie stands under the one of its ends who is not the owner. */
export function Found({ examination }: { examination: Examination }) {
  const words = useWords(panelWords);
  const common = useWords(commonWords);
  const [limit, setLimit] = useState(SHOWN_AT_ONCE);
  const { accounts, ties, sameAs, owner, discussions } = examination;
  const posts = discussions.flatMap(({ posts }) => posts);
  const counts = [
    common.people(accounts.length),
    (ties.length > 0 || posts.length === 0) && common.ties(ties.length),
    posts.length > 0 && common.posts(posts.length),
  ];
  const names = useMemo(() => new Map(accounts.map((account) => [account.key, nameOf(account)])), [accounts]);
  const ordered = accounts.toSorted((one, other) => Number(other.key === owner) - Number(one.key === owner));
  const identities = new Set(
    sameAs.filter(({ account, kind }) => account === owner && kind !== 'same-profile').map(({ url }) => url),
  );
  if (accounts.length === 0) {
    return (
      <Text size="sm" c="dimmed" p="sm">
        {examination.explanation?.tables.length ? words.nobodyButLists : words.nobody}
      </Text>
    );
  }
  return (
    <Stack gap={0} p={6}>
      <Title order={3} size="h4" p={6}>
        {counts.filter(Boolean).join(', ')}
      </Title>
      {identities.size > 0 && (
        <Text size="xs" c="dimmed" px={6} pb={6}>
          {words.alsoAt} <Foreign>{[...identities].map(readableAddress).join(', ')}</Foreign>
        </Text>
      )}
      {ordered.slice(0, limit).map((account) => (
        <Person
          key={account.key}
          account={account}
          isOwner={account.key === owner}
          ties={ties.filter(({ from, to }) => (to === owner ? from : to) === account.key)}
          posts={posts.filter(({ author }) => author === account.key).length}
          names={names}
        />
      ))}
      {limit < accounts.length && (
        <Button size="xs" variant="subtle" onClick={() => setLimit(limit + SHOWN_AT_ONCE)}>
          {words.showMore}
        </Button>
      )}
    </Stack>
  );
}
