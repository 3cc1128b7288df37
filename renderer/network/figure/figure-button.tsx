import { Button, Radio, Stack, Text } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { ImageDown } from 'lucide-react';
import { useState } from 'react';
import { FIGURE_FORMATS, type FigureFormat, type Scene } from '../../../core/model/graph/scene.ts';
import { Caution } from '../../parts/caution.tsx';
import { Dialog } from '../../parts/dialog.tsx';
import { DialogButtons } from '../../parts/dialog-buttons.tsx';
import { useWords } from '../../words/words.ts';
import { type FigureNaming, type FigureSource, NAMINGS, saveFigure } from './save.ts';
import { figureWords } from './words.ts';

/** `scene` is undefined while nothing is drawn. */
export function FigureButton({ scene, ...source }: Omit<FigureSource, 'scene'> & { scene: Scene | undefined }) {
  const words = useWords(figureWords);
  const [isOpen, setOpen] = useState(false);
  const [format, setFormat] = useState<FigureFormat>('png');
  const [naming, setNaming] = useState<FigureNaming>('names');
  const save = useMutation({
    mutationFn: (drawn: Scene) => saveFigure({ scene: drawn, ...source }, format, naming),
    onSuccess: () => setOpen(false),
  });
  return (
    <>
      <Button
        size="xs"
        variant="default"
        leftSection={<ImageDown size={16} />}
        disabled={!scene}
        onClick={() => setOpen(true)}
      >
        {words.figure}
      </Button>
      <Dialog opened={isOpen} onClose={() => setOpen(false)} title={words.title}>
        <Stack>
          <Text size="sm" c="dimmed">
            {words.about}
          </Text>
          <Radio.Group label={words.format} value={format} onChange={(value) => setFormat(value as FigureFormat)}>
            {FIGURE_FORMATS.map((value) => (
              <Radio key={value} mt={8} value={value} label={words.formats[value]} />
            ))}
          </Radio.Group>
          <Radio.Group label={words.labels} value={naming} onChange={(value) => setNaming(value as FigureNaming)}>
            {NAMINGS.map((value) => (
              <Radio key={value} mt={8} value={value} label={words.namings[value]} />
            ))}
          </Radio.Group>
          {naming !== 'names' && <Caution>{words.shapeWarning}</Caution>}
          <DialogButtons onCancel={() => setOpen(false)}>
            <Button loading={save.isPending} disabled={!scene} onClick={() => scene && save.mutate(scene)}>
              {words.save}
            </Button>
          </DialogButtons>
        </Stack>
      </Dialog>
    </>
  );
}
