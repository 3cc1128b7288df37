import { expect, it } from 'vitest';
import { fold } from '../fold.ts';
import { marksOf, stressablePlaces, withMarks } from './accents.ts';

it.each(['καιρός', 'ή', 'και', 'μαΐου', 'προϋπόθεση', 'σ'])('puts the marks of %s back after folding', (word) => {
  expect(withMarks(fold(word), marksOf(word))).toBe(word);
});

it("drops a stress that is the next word's", () => {
  expect(withMarks('προγραμμα', marksOf('πρόγραμμά'))).toBe('πρόγραμμα');
});

it('stresses a digraph on its second letter', () => {
  expect(stressablePlaces('λουλουδι')).toEqual([8, 6, 3]);
});
