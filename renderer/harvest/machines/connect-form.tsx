import { Button, PasswordInput, TextInput } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { type KeyboardEvent, useEffect, useRef, useState } from 'react';
import { api } from '../../api/connection.ts';
import { queries } from '../../api/queries.ts';
import { ProblemAlert } from '../../parts/problem-alert.tsx';
import { useWords } from '../../words/words.ts';
import { machineWords } from './words.ts';

const WITH_PASSWORD = /^(\s*rediss?:\/\/)([^:]*):(.+)@([^@]+)$/i;

export function ConnectForm() {
  const words = useWords(machineWords);
  const { data: lastAddress = '' } = useQuery(queries.cluster.lastAddress.queryOptions());
  const [typed, setTyped] = useState<string | null>(null);
  const [password, setPassword] = useState('');
  const [attempt, setAttempt] = useState<{ isPending?: boolean; problem?: unknown }>({});
  const addressInput = useRef<HTMLInputElement>(null);
  const address = typed ?? lastAddress;

  // Not a mutation, whose cache would keep the password.
  const connect = () => {
    setAttempt({ isPending: true });
    api.cluster.connect({ address, password }).catch((problem: unknown) => setAttempt({ problem }));
  };
  // Whoever fills these in and presses Save means to connect, and must see how that went.
  useEffect(() => {
    const form = typed?.trim() || password ? addressInput.current?.form : null;
    const connectInstead = (event: Event) => {
      event.preventDefault();
      event.stopPropagation();
      connect();
    };
    form?.addEventListener('submit', connectInstead);
    return () => form?.removeEventListener('submit', connectInstead);
  });
  // Enter would otherwise save the settings around this form.
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    if (address.trim() && !attempt.isPending) connect();
  };

  return (
    <>
      <TextInput
        ref={addressInput}
        label={words.address}
        description={words.addressHint}
        placeholder="redis://queue.example:6379"
        spellCheck={false}
        autoComplete="off"
        value={address}
        onKeyDown={onKeyDown}
        onChange={({ currentTarget }) => setTyped(currentTarget.value)}
        onPaste={(event) => {
          // A pasted password goes where it cannot be read.
          const [, scheme, user, secret, place] = WITH_PASSWORD.exec(event.clipboardData.getData('text')) ?? [];
          if (!secret) return;
          event.preventDefault();
          setTyped(`${scheme}${user && `${user}:@`}${place}`.trim());
          setPassword(new URLSearchParams(`p=${secret.replace(/[+&]/g, encodeURIComponent)}`).get('p') ?? '');
        }}
      />
      <PasswordInput
        label={words.password}
        description={words.passwordHint}
        autoComplete="off"
        value={password}
        onKeyDown={onKeyDown}
        onChange={({ currentTarget }) => setPassword(currentTarget.value)}
      />
      <ProblemAlert problem={attempt.problem} />
      <Button variant="default" me="auto" disabled={!address.trim()} loading={attempt.isPending} onClick={connect}>
        {words.connect}
      </Button>
    </>
  );
}
