// Finds labelled pages, threads, articles and whole sites under some folders. docs/accuracy.md has their format.

import { readdirSync, readFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { gunzipSync } from 'node:zlib';
import type { Source } from '../../core/model/pages/findings.ts';
import { normaliseUrl } from '../../core/url/normalise.ts';
import { siteOf } from '../../core/url/site.ts';

interface Case<Kind, Labels> {
  id: string;
  site: string;
  kind: Kind;
  source: Source;
  expect: Labels;
}

export type PageCase = Case<
  'contacts' | 'profile' | 'records' | 'negative',
  {
    owner?: string | null;
    relation?: string;
    contacts?: string[];
    fields?: Record<string, string>;
    /** It is no contact page, and may list people all the same. */
    namesPeople?: boolean;
  }
>;

export type ThreadCase = Case<
  'thread' | 'negative',
  { posts?: { author: string; url?: string; text?: string; date?: string; parent?: number }[] }
>;

export type ArticleCase = Case<'article', { authors: string[] }>;

interface Truth {
  people: { id: number; names: string[]; paths: string[]; homepage?: string; optional?: boolean }[];
  ties: { from: number; to: number; kind: string }[];
  answers?: { from: number; to: number }[];
}

export interface SiteCase {
  site: string;
  /** The truth's paths, and the pages, are under it. */
  origin: string;
  truth: Truth;
  /** Its HTML pages, read from disk at each call. */
  pages(): Source[];
}

export interface Corpus {
  pages: PageCase[];
  threads: ThreadCase[];
  articles: ArticleCase[];
  sites: SiteCase[];
}

const RECORDED_ORIGIN = 'http://site.invalid';

function jsonLines<Line>(text: string): Line[] {
  return text.split('\n').flatMap((line) => (line.trim() ? [JSON.parse(line)] : []));
}

function casesIn<Kind, Labels>(folder: string): Case<Kind, Labels>[] {
  type Line = { id: string; kind: Kind; expect: Labels; url: string; file: string; contentType?: string };
  return jsonLines<Line>(readFileSync(join(folder, 'cases.jsonl'), 'utf8')).map((line) => {
    const url = normaliseUrl(line.url) ?? line.url;
    const source = { url, contentType: line.contentType ?? null, body: readFileSync(resolve(folder, line.file)) };
    return { id: line.id, site: siteOf(url), kind: line.kind, source, expect: line.expect ?? ({} as Labels) };
  });
}

function siteIn(folder: string): SiteCase {
  type Answer = { path: string; status?: number; contentType?: string; body?: string };
  const pages = () =>
    jsonLines<Answer>(gunzipSync(readFileSync(join(folder, 'pages.jsonl.gz'))).toString()).flatMap((answer) => {
      const url = normaliseUrl(RECORDED_ORIGIN + answer.path);
      if (!url || answer.status !== 200 || !answer.contentType?.includes('html')) return [];
      return { url, contentType: 'text/html; charset=utf-8', body: Buffer.from(answer.body ?? '') };
    });
  const truth = JSON.parse(readFileSync(join(folder, 'truth.json'), 'utf8'));
  return { site: basename(folder), origin: RECORDED_ORIGIN, truth, pages };
}

export function readCorpus(folders: readonly string[]): Corpus {
  const corpus: Corpus = { pages: [], threads: [], articles: [], sites: [] };
  const visit = (folder: string): void => {
    const entries = readdirSync(folder, { withFileTypes: true });
    const has = (name: string) => entries.some((entry) => entry.name === name);
    if (has('truth.json') && has('pages.jsonl.gz')) corpus.sites.push(siteIn(folder));
    else if (!has('cases.jsonl')) for (const one of entries) one.isDirectory() && visit(join(folder, one.name));
    else if (basename(folder) === 'pages') corpus.pages.push(...(casesIn(folder) as PageCase[]));
    else if (basename(folder) === 'threads') corpus.threads.push(...(casesIn(folder) as ThreadCase[]));
    else if (basename(folder) === 'articles') corpus.articles.push(...(casesIn(folder) as ArticleCase[]));
  };
  folders.forEach(visit);
  return corpus;
}
