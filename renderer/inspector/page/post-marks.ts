import type { MappedTalk, ShownPost } from '../talk.ts';
import { boxOf, boxOfWords, isNear, unionOf } from './boxes.ts';
import type { DrawnPage } from './build.ts';
import type { Measured } from './outline.ts';

export function boxOfPost({ elements }: DrawnPage, talk: MappedTalk, post: ShownPost) {
  return unionOf(talk.placesOf(post).map((place) => boxOf(elements[place])));
}

/** Each post near the window, with the first place where it names its author, and the names of those it addresses. */
export function marksOfPosts(drawn: DrawnPage, talk: MappedTalk, windowHeight: number): Measured[] {
  const { elements } = drawn;
  return talk.posts.flatMap((post): Measured[] => {
    const box = boxOfPost(drawn, talk, post);
    if (!isNear(box, windowHeight)) return [];
    const { author, addressees } = post;
    const named = author ? talk.placesOf(post).map((place) => boxOfWords(elements[place], author)) : [];
    return [
      { kind: 'post', box, post },
      { kind: 'author', box: named.find(Boolean) ?? null },
      ...addressees.map(({ name, kind, place }): Measured => {
        const element = elements[place];
        return { kind: 'addressee', box: boxOfWords(element, name) ?? boxOf(element), addressing: kind };
      }),
    ];
  });
}
