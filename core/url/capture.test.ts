import { expect, test } from 'vitest';
import { archivePrefixOf } from '../model/harvest/web-archive.ts';
import { readCaptureAddress } from './capture.ts';

test.each([
  ['web.archive.org', 'https://web.archive.org/web/'],
  ['http://archive.org/', 'https://web.archive.org/web/'],
  [' http://localhost:8080/forums ', 'http://localhost:8080/forums/'],
  ['old.example/wayback/', 'https://old.example/wayback/'],
  ['old.example/wayback/20110301id_/http://club.example/a?b', 'https://old.example/wayback/'],
  ['ftp://old.example/', null],
  ['two words', null],
])('the archive typed as %s has the prefix %s', (typed, prefix) => expect(archivePrefixOf(typed)).toBe(prefix));

test.each(['2011/http://club.example/a?b=1', '20110301101500mp_/http:/club.example/a?b=1', '*/club.example/a?b=1'])(
  '%s names its page',
  (path) => expect(readCaptureAddress(`https://old.example/web/${path}`).original).toBe('http://club.example/a?b=1'),
);
