import { Group, Text } from '@mantine/core';
import { X } from 'lucide-react';
import type { Lesson } from '../../../core/model/decisions/lesson.ts';
import { describeLesson } from '../../../core/words/lessons.ts';
import { Foreign } from '../../parts/foreign.tsx';
import { IconButton } from '../../parts/icon-button.tsx';
import { useLanguage, useWords } from '../../words/words.ts';
import classes from './teach.module.css';
import { teachWords } from './words.ts';

export interface ShownLesson {
  lesson: Lesson;
  /** The words that were pointed at. They are never stored. */
  example?: string;
}

function LessonRow({ text, example, onRemove }: { text: string; example?: string; onRemove(): void }) {
  const words = useWords(teachWords);
  return (
    <Group component="li" gap={4} wrap="nowrap" justify="space-between">
      <Text size="sm" lineClamp={2}>
        {text}{' '}
        <Text span inherit c="dimmed">
          <Foreign>{example ? `(${example})` : ''}</Foreign>
        </Text>
      </Text>
      <IconButton icon={X} size={26} label={words.remove(text)} onClick={onRemove} />
    </Group>
  );
}

export function LessonList({ lessons, onRemove }: { lessons: ShownLesson[]; onRemove(shown: ShownLesson): void }) {
  const language = useLanguage();
  return (
    <ul className={classes.list}>
      {lessons.map((shown, at) => (
        <LessonRow
          key={at}
          text={describeLesson(shown.lesson, language)}
          example={shown.example}
          onRemove={() => onRemove(shown)}
        />
      ))}
    </ul>
  );
}
