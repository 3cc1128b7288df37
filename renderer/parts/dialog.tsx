import { Modal, type ModalProps } from '@mantine/core';
import { commonWords } from '../words/common.ts';
import { useWords } from '../words/words.ts';

/** A modal whose close button has a name, and whose title bar is no second banner to a screen reader. */
export function Dialog({ title, children, ...modal }: ModalProps) {
  return (
    <Modal.Root centered radius="md" padding="lg" {...modal}>
      <Modal.Overlay />
      <Modal.Content>
        <Modal.Header role="presentation">
          <Modal.Title fw={600} fz="lg">
            {title}
          </Modal.Title>
          <Modal.CloseButton aria-label={useWords(commonWords).close} />
        </Modal.Header>
        <Modal.Body>{children}</Modal.Body>
      </Modal.Content>
    </Modal.Root>
  );
}
