import { Button, Radio, Select, Stack, Text, TextInput } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { type Decision, MAX_WORDING_CHARS } from '../../../../core/model/decisions/decision.ts';
import { Dialog } from '../../../parts/dialog.tsx';
import { DialogButtons } from '../../../parts/dialog-buttons.tsx';
import { Foreign } from '../../../parts/foreign.tsx';
import { useDecide } from '../../../shell/decide.ts';
import { useVocabulary } from '../../../words/vocabulary.ts';
import { useWords } from '../../../words/words.ts';
import { type FoundPerson, PersonFinder } from '../../person-finder.tsx';
import type { PersonData } from '../card-data.ts';
import { cardWords } from '../words.ts';

const USUAL_KINDS = ['friend', 'knows', 'follows', 'colleague', 'contact', 'acquaintance', 'kin', 'spouse', 'neighbor'];

export interface PersonDialogProps {
  person: PersonData;
  onClose(): void;
}

interface DecisionDialogProps {
  title: string;
  confirm: string;
  /** Null while the form is incomplete. */
  decision: Decision | null;
  onClose(): void;
  children: ReactNode;
}

function DecisionDialog({ title, confirm, decision, onClose, children }: DecisionDialogProps) {
  const decide = useDecide();
  return (
    <Dialog opened title={title} onClose={onClose}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          if (decision) decide(decision, { onSuccess: onClose });
        }}
      >
        <Stack>
          {children}
          <DialogButtons onCancel={onClose}>
            <Button type="submit" disabled={!decision}>
              {confirm}
            </Button>
          </DialogButtons>
        </Stack>
      </form>
    </Dialog>
  );
}

function useOtherPerson(person: PersonData) {
  const words = useWords(cardWords);
  const [other, pick] = useState<FoundPerson | null>(null);
  const field = (
    <PersonFinder
      keepsName
      data-autofocus
      label={words.otherPerson}
      except={person.id}
      onPick={pick}
      onChange={() => pick(null)}
    />
  );
  return { other, field };
}

export function RenameDialog({ person, onClose }: PersonDialogProps) {
  const words = useWords(cardWords);
  const [name, setName] = useState(person.label);
  const decision: Decision | null = name.trim() ? { kind: 'rename', account: person.id, name } : null;
  return (
    <DecisionDialog title={words.rename} confirm={words.rename} decision={decision} onClose={onClose}>
      <TextInput
        data-autofocus
        label={words.name}
        description={words.renameHint}
        maxLength={MAX_WORDING_CHARS}
        value={name}
        onChange={({ target }) => setName(target.value)}
      />
    </DecisionDialog>
  );
}

export function MergeDialog({ person, onClose }: PersonDialogProps) {
  const words = useWords(cardWords);
  const { other, field } = useOtherPerson(person);
  const decision: Decision | null = other && { kind: 'merge', accounts: [person.id, other.id] };
  return (
    <DecisionDialog title={words.mergeWith} confirm={words.merge} decision={decision} onClose={onClose}>
      <Text>
        <Foreign>{words.mergeHint(person.label)}</Foreign>
      </Text>
      {field}
    </DecisionDialog>
  );
}

export function AddTieDialog({ person, onClose }: PersonDialogProps) {
  const words = useWords(cardWords);
  const vocabulary = useVocabulary();
  const { other, field } = useOtherPerson(person);
  const [kind, setKind] = useState('knows');
  const [direction, setDirection] = useState('out');
  const ends = other && (direction === 'out' ? { from: person.id, to: other.id } : { from: other.id, to: person.id });
  const otherLabel = other?.label ?? '…';
  return (
    <DecisionDialog
      title={words.addTie}
      confirm={words.add}
      decision={ends && { kind: 'add-tie', tie: { ...ends, kind } }}
      onClose={onClose}
    >
      {field}
      <Select
        label={words.kind}
        allowDeselect={false}
        data={USUAL_KINDS.map((value) => ({ value, label: vocabulary.tieKind(value) }))}
        value={kind}
        onChange={(chosen) => setKind(chosen ?? kind)}
      />
      <Radio.Group label={words.direction} value={direction} onChange={setDirection}>
        <Stack gap={6} mt={6}>
          <Radio
            value="out"
            label={
              <>
                <Foreign>{person.label}</Foreign> → <Foreign>{otherLabel}</Foreign>
              </>
            }
          />
          <Radio
            value="in"
            label={
              <>
                <Foreign>{otherLabel}</Foreign> → <Foreign>{person.label}</Foreign>
              </>
            }
          />
        </Stack>
      </Radio.Group>
      <Text fz="sm" c="dimmed">
        {words.addTieHint}
      </Text>
    </DecisionDialog>
  );
}
