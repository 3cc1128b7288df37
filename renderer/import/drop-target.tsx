import { Portal, Text, Title } from '@mantine/core';
import { useWindowEvent } from '@mantine/hooks';
import { FilePlus } from 'lucide-react';
import { useRef, useState } from 'react';
import classes from './import.module.css';

interface DropTargetProps {
  title: string;
  text: string;
  onDrop(transfer: DataTransfer): void;
}

/** A browser repeats `dragover` about three times a second, and says nothing reliable when a drag ends elsewhere. */
const DRAG_GONE_MS = 600;

function carriesFiles({ dataTransfer }: DragEvent): boolean {
  return dataTransfer?.types.includes('Files') ?? false;
}

/** Makes the whole window take files. A part of it that takes them itself says so with `preventDefault`. */
export function DropTarget({ title, text, onDrop }: DropTargetProps) {
  const [isOver, setOver] = useState(false);
  const timer = useRef(0);
  const watching = useRef<AbortController>(null);
  const drop = (event: DragEvent) => {
    watching.current?.abort();
    setOver(false);
    if (event.defaultPrevented || !event.dataTransfer || !carriesFiles(event)) return;
    event.preventDefault();
    onDrop(event.dataTransfer);
  };
  // The element under the pointer gets the drop even if it has just left the page, and then the window hears nothing.
  const watch = (element: HTMLElement) => {
    watching.current?.abort();
    watching.current = new AbortController();
    element.addEventListener('drop', (event) => element.isConnected || drop(event), watching.current);
  };
  const drag = (event: DragEvent) => {
    if (!carriesFiles(event)) return;
    setOver(!event.defaultPrevented);
    event.preventDefault();
    if (event.target instanceof Element) watch(event.target as HTMLElement);
    clearTimeout(timer.current);
    timer.current = window.setTimeout(() => setOver(false), DRAG_GONE_MS);
  };
  useWindowEvent('dragenter', drag);
  useWindowEvent('dragover', drag);
  useWindowEvent('drop', drop);
  if (!isOver) return null;
  return (
    <Portal>
      <div className={classes.veil}>
        <FilePlus size={32} />
        <Title order={2}>{title}</Title>
        <Text c="dimmed">{text}</Text>
      </div>
    </Portal>
  );
}
