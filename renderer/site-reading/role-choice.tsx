import { Button, Group, Text } from '@mantine/core';
import { Check } from 'lucide-react';
import { CONTACT_RELATIONS, isOwnedRole, type Role, SAYABLE_ROLES } from '../../core/model/decisions/said-role.ts';
import type { KindReading } from '../../core/model/pages/site-reading.ts';
import { roleNameOf, roleWords } from '../../core/words/roles.ts';
import { useWords } from '../words/words.ts';
import { readingWords } from './words.ts';

const ROLES = SAYABLE_ROLES.flatMap((role): Role[] =>
  role === 'list' ? CONTACT_RELATIONS.map((relation) => ({ role, relation })) : [{ role, relation: null }],
);

/** Every answer is one button. "Yes" is that of the role in question, so focus stays on it once it is answered. */
export function RoleChoice({ kind, onSay }: { kind: KindReading; onSay(role: Role): void }) {
  const words = useWords(readingWords);
  const names = useWords(roleWords);
  const { doubt, isSaid, mayBeOwned } = kind;
  const asked = doubt && roleNameOf(doubt);
  const roles = ROLES.filter(({ role }) => mayBeOwned || !isOwnedRole(role));
  const buttonFor = (role: Role) => {
    const name = roleNameOf(role);
    const isCurrent = !doubt && name === roleNameOf(kind);
    return (
      <Button
        key={name}
        data-once
        size="compact-sm"
        fz="xs"
        variant={name === asked || isCurrent ? 'filled' : 'default'}
        aria-pressed={doubt ? undefined : isCurrent}
        leftSection={isCurrent && <Check size={14} />}
        onClick={() => !(isCurrent && isSaid) && onSay(role)}
      >
        {name === asked ? words.yes : names[name]}
      </Button>
    );
  };
  return (
    <Group gap={6}>
      {[
        ...roles.filter((role) => roleNameOf(role) === asked).map(buttonFor),
        <Text key="prompt" size="sm" w={doubt ? undefined : '100%'}>
          {doubt ? words.noItIs : words.itIs}
        </Text>,
        ...roles.filter((role) => roleNameOf(role) !== asked).map(buttonFor),
      ]}
    </Group>
  );
}
