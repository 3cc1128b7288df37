import { expect, test } from 'vitest';
import { outlineOf } from './outline.ts';
import { HtmlPage } from './page.ts';
import { MAX_DEPTH } from './parse.ts';

const outline = (markup) => outlineOf(new HtmlPage('https://a.example/u/', markup));

test('reads the title, language, canonical address and visible text', () => {
  const markup = `<html lang="el-GR"><title> Η\n παρέα </title><link rel=Canonical href="/u#x">
    <p>Μα<b>ρία</b></p><p>Νίκος<script>hidden()</script>`;
  expect(outline(markup)).toMatchObject({
    title: 'Η παρέα',
    language: 'el',
    canonical: 'https://a.example/u',
    text: 'Μαρία Νίκος',
  });
});

test('lists each link once, against the base, with its first words', () => {
  const markup = `<base href="/b/"><a href="x#1" rel=nofollow><img></a><a href="x">Maria</a>
    <a href="y" rel="NoFollow">Y</a><a href="mailto:m@a.example">mail</a>`;
  expect(outline(markup).links).toEqual([
    { url: 'https://a.example/b/x', text: 'Maria', nofollow: false },
    { url: 'https://a.example/b/y', text: 'Y', nofollow: true },
  ]);
});

test('a robots meta tag speaks for the whole page', () => {
  expect(outline('<meta name=ROBOTS content="none"><a href=/x>x</a>')).toMatchObject({
    noindex: true,
    links: [{ nofollow: true }],
  });
});

test('refuses a page nested past the limit', () => {
  expect(() => outline('<div>'.repeat(MAX_DEPTH))).toThrow(/nests more than/);
});
