// A lesson in a few words, for the Inspector, the command line and the methods note.

import type { Statement } from '../model/decisions/correction.ts';
import { isCorrection, type Lesson, type Teaching } from '../model/decisions/lesson.ts';
import type { Language } from './format.ts';
import { defineWords } from './table.ts';
import { vocabulary } from './vocabulary.ts';

export const lessonWords = defineWords({
  en: {
    inNote: 'What the analyst taught, each for one kind of page',
    name: 'Where a person’s name is',
    owner: 'Where the owner’s name is',
    'list-owner': 'Whose list it is',
    list: (relation: string) => `Where a list is: ${relation}`,
    field: (name: string) => `Where a field is: ${name}`,
    author: 'Where a post’s author is',
    date: 'Where a post’s date is',
    words: 'Where a post’s words are',
    next: 'Where the link to the next page is',
    nobody: 'What is nobody’s name',
    'not-posts': 'That such pages hold no posts',
    people: 'That a list holds people',
    'not-people': 'That a list holds no people',
    'name-column': 'Which column of a list holds the names',
    relation: (relation: string) => `What a list is: ${relation}`,
  },
  el: {
    inNote: 'Τι δίδαξε ο αναλυτής, το καθένα για ένα είδος σελίδας',
    name: 'Πού είναι το όνομα ενός ατόμου',
    owner: 'Πού είναι το όνομα του κατόχου',
    'list-owner': 'Σε ποιον ανήκει η λίστα',
    list: (relation) => `Πού είναι μια λίστα: ${relation}`,
    field: (name) => `Πού είναι ένα πεδίο: ${name}`,
    author: 'Πού είναι ο συντάκτης μιας ανάρτησης',
    date: 'Πού είναι η ημερομηνία μιας ανάρτησης',
    words: 'Πού είναι το κείμενο μιας ανάρτησης',
    next: 'Πού είναι ο σύνδεσμος προς την επόμενη σελίδα',
    nobody: 'Τι δεν είναι όνομα ατόμου',
    'not-posts': 'Ότι τέτοιες σελίδες δεν έχουν αναρτήσεις',
    people: 'Ότι μια λίστα έχει άτομα',
    'not-people': 'Ότι μια λίστα δεν έχει άτομα',
    'name-column': 'Ποια στήλη μιας λίστας έχει τα ονόματα',
    relation: (relation) => `Τι είναι μια λίστα: ${relation}`,
  },
});

function describeStatement(statement: Statement, language: Language): string {
  const words = lessonWords[language];
  return statement.says === 'relation'
    ? words.relation(vocabulary[language].relation(statement.relation))
    : words[statement.says];
}

function describeTeaching(teaching: Teaching, language: Language): string {
  const words = lessonWords[language];
  if (teaching.role === 'list') return words.list(vocabulary[language].relation(teaching.relation));
  return teaching.role === 'field' ? words.field(teaching.name) : words[teaching.role];
}

export function describeLesson(lesson: Lesson, language: Language): string {
  return isCorrection(lesson)
    ? describeStatement(lesson.statement, language)
    : describeTeaching(lesson.teaches, language);
}
