import { Button, type ButtonProps, Radio, Stack, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import type { Encoding } from '../../core/model/pages/encoding.ts';
import { queries } from '../api/queries.ts';
import { Dialog } from '../parts/dialog.tsx';
import { DialogButtons } from '../parts/dialog-buttons.tsx';
import { Foreign } from '../parts/foreign.tsx';
import { Loading } from '../parts/loading.tsx';
import { ProblemAlert } from '../parts/problem-alert.tsx';
import { useDecide } from '../shell/decide.ts';
import { useWords } from '../words/words.ts';
import { encodingWords } from './words.ts';

interface EncodingTarget {
  site: string;
  openPageId?: string;
  onChosen?(): void;
}

function EncodingDialog({ onClose, onChosen, ...input }: EncodingTarget & { onClose(): void }) {
  const words = useWords(encodingWords);
  const decide = useDecide();
  const { data, error } = useQuery(
    queries.encodings.samples.queryOptions({ input, meta: { refreshOn: [] }, gcTime: 0 }),
  );
  const [picked, setPicked] = useState<Encoding | null>(null);
  const choice = picked ?? data?.chosen ?? null;
  const apply = (encoding: Encoding) => {
    decide({ kind: 'set-encoding', site: input.site, encoding });
    onClose();
    onChosen?.();
  };
  return (
    <Dialog opened onClose={onClose} title={words.title} size="lg">
      <Stack gap="sm">
        <Text size="sm">{words.about(input.site)}</Text>
        {!data && !error && <Loading />}
        <Radio.Group aria-label={words.title} value={choice} onChange={(name) => setPicked(name as Encoding)}>
          <Stack gap="sm">
            {data?.samples.map(({ encoding, text }) => (
              <Radio
                key={encoding}
                value={encoding}
                label={<Foreign>{text}</Foreign>}
                description={`${words.alphabets[encoding]} · ${encoding}`}
                styles={{ description: { marginTop: 2 }, label: { overflowWrap: 'anywhere' } }}
              />
            ))}
          </Stack>
        </Radio.Group>
        <ProblemAlert problem={error} />
        <DialogButtons onCancel={onClose} mt="xs">
          <Button disabled={!choice || choice === data?.chosen} onClick={() => choice && apply(choice)}>
            {words.apply}
          </Button>
        </DialogButtons>
      </Stack>
    </Dialog>
  );
}

/** A button, and the dialog that shows a site's own words in each encoding. */
export function ChooseEncoding({ site, openPageId, onChosen, ...button }: EncodingTarget & ButtonProps) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button {...button} onClick={() => setOpen(true)}>
        {useWords(encodingWords).choose}
      </Button>
      {isOpen && <EncodingDialog {...{ site, openPageId, onChosen }} onClose={() => setOpen(false)} />}
    </>
  );
}
