import { Text } from '@mantine/core';
import type { Authorship } from '../../../core/model/pages/authorship.ts';
import { useWords } from '../../words/words.ts';
import { useInspector } from '../state.ts';
import type { MappedTalk } from '../talk.ts';
import { authorshipWords, nameSignWords } from './authorship-words.ts';
import { Signs } from './signs.tsx';

/** Why the post that was clicked, or else the first, is its author's, and the article its writer's. */
export function WhyAuthors({ authorship: { authors, writer }, talk }: { authorship: Authorship; talk: MappedTalk }) {
  const [words, names] = [useWords(authorshipWords), useWords(nameSignWords)];
  const pinned = talk.postAt(useInspector((state) => state.pinned?.place));
  const number = pinned?.number ?? authors.findIndex(Boolean) + 1;
  const author = authors[number - 1];
  const opener = talk.discussions[0]?.opener;
  return (
    <>
      {author && (
        <Signs title={words.author(author.name, number)} weighing={author} names={names}>
          {authors.length > 1 && (
            <Text size="xs" c="dimmed" mt={4}>
              {words.pickAnother}
            </Text>
          )}
        </Signs>
      )}
      {writer === 'site'
        ? opener && <Text size="sm">{words.siteWriter(opener)}</Text>
        : writer && <Signs title={words.writer(writer.name)} weighing={writer} names={names} />}
    </>
  );
}
