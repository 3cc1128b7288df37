import { Button, Group, Radio, SimpleGrid, Stack, Text } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { useEffect, useRef, useState } from 'react';
import { EXPORT_FORMATS, type ExportFormat, MAX_REPORT_PEOPLE } from '../../core/model/graph/export.ts';
import { api } from '../api/connection.ts';
import { saveDelivery } from '../api/delivery.ts';
import { DialogButtons } from '../parts/dialog-buttons.tsx';
import { ProblemAlert } from '../parts/problem-alert.tsx';
import { useLanguage, useWords } from '../words/words.ts';
import { EXTENTS, type ExtentName, useExtents } from './extents.ts';
import { applicable, PrivacyFields, type TickedOptions } from './privacy-fields.tsx';
import { exportWords, formatWords } from './words.ts';

export function ExportForm({ onClose }: { onClose(): void }) {
  const words = useWords(exportWords);
  const formats = useWords(formatWords);
  const language = useLanguage();
  const { extents, appearance, shown, measuredPeople } = useExtents();
  const [format, setFormat] = useState<ExportFormat>('gexf');
  const [extentName, setExtentName] = useState<ExtentName>(shown);
  const [ticked, setTicked] = useState<TickedOptions>({ namedTogether: appearance.namedTogether });
  const { scope, size } = extents[extentName];

  // Closing the dialog stops a long export.
  const running = useRef<AbortController>(null);
  useEffect(() => () => running.current?.abort(), []);
  const save = useMutation({
    meta: { showsProblem: true },
    mutationFn() {
      running.current = new AbortController();
      const request = { format, language, appearance, ...scope, ...applicable(format, ticked) };
      return api.exports.save(request, { signal: running.current.signal });
    },
    onSuccess({ delivery }) {
      saveDelivery(delivery);
      if (delivery.kind !== 'cancelled') onClose();
    },
  });

  const obstacle =
    (format !== 'methods' && size?.people === 0 && words.nobody) ||
    (format === 'report' && (size?.people ?? 0) > MAX_REPORT_PEOPLE && words.tooManyForReport(MAX_REPORT_PEOPLE));
  const describe = (name: ExtentName) => {
    const { isOffered, size } = extents[name];
    if (!isOffered) return name === 'everything' ? '' : words.notOffered[name];
    return size ? words.size(size.people, size.ties) : '…';
  };

  return (
    <Stack>
      <SimpleGrid cols={2} spacing="xl">
        <Radio.Group label={words.format} value={format} onChange={setFormat}>
          <Stack gap="sm" mt="xs">
            {EXPORT_FORMATS.map((one) => (
              <Radio key={one} value={one} label={formats[one][0]} description={formats[one][1]} />
            ))}
          </Stack>
        </Radio.Group>
        <Stack>
          <Radio.Group label={words.extent} value={extentName} onChange={setExtentName}>
            <Stack gap="xs" mt="xs">
              {EXTENTS.map((name) => (
                <Group key={name} justify="space-between" gap="xs" wrap="nowrap">
                  <Radio value={name} label={words[name]} disabled={!extents[name].isOffered} />
                  <Text size="xs" c="dimmed">
                    {describe(name)}
                  </Text>
                </Group>
              ))}
            </Stack>
          </Radio.Group>
          {format !== 'report' && size && measuredPeople !== undefined && size.people < measuredPeople && (
            <Text size="xs" c="dimmed">
              {words.measuredOnMore(measuredPeople)}
            </Text>
          )}
          {size && size.undatedTies > 0 && (
            <Text size="xs" c="dimmed">
              {words.undatedLeftOut(size.undatedTies)}
            </Text>
          )}
          <PrivacyFields format={format} ticked={ticked} onChange={setTicked} />
        </Stack>
      </SimpleGrid>
      <ProblemAlert problem={save.error} />
      <DialogButtons
        onCancel={onClose}
        remark={
          <Text size="sm" c={obstacle ? undefined : 'dimmed'} mr="auto" role="status">
            {obstacle || words.figureHint}
          </Text>
        }
      >
        <Button disabled={Boolean(obstacle)} loading={save.isPending} onClick={() => save.mutate()}>
          {words.save}
        </Button>
      </DialogButtons>
    </Stack>
  );
}
