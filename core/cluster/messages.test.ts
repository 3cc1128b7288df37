import { expect, test } from 'vitest';
import { SAMPLE_SEEDS, sampleDispatcher } from '../../resources/sample/index.ts';
import { TermReader } from '../greek/terms.ts';
import { lexiconFolder } from '../greek/testing/lexicon.ts';
import { member, post, talkPage } from '../network/testing/talk.ts';
import { LocalVisitor } from '../visit/local-visitor.ts';
import { readEach } from '../visit/reading/read.ts';
import { packResult, unpackResult } from './messages.ts';

const terms = new TermReader(lexiconFolder);
const readers = { concurrency: 1, read: (requests) => readEach(requests, (url) => terms.read(url)) };
const visitor = new LocalVisitor(readers, { dispatcher: sampleDispatcher() });
const visit = (job) => visitor.visit({ userAgent: 'Parea', allowPrivate: false, ...job }, new AbortController().signal);
const sent = (result) => JSON.parse(JSON.stringify(packResult(result)));
const ADDRESSES = SAMPLE_SEEDS.filter((seed) => seed.startsWith('http'));

test('results of every kind of site arrive as they left', async () => {
  const jobs = ADDRESSES.flatMap((url) => ['page', 'file'].map((wants) => ({ url, wants })));
  let accounts = 0;
  for (const [index, job] of jobs.entries()) {
    const result = await visit(job);
    expect(unpackResult(sent(result), job, 'w')).toEqual(result);
    const { findings } = result.reading ?? {};
    accounts += findings?.accounts.length ?? 0;
    if (index < 40) jobs.push(...(findings?.leads.slice(0, 2) ?? []).map(({ url }) => ({ url, wants: 'data' })));
  }
  expect(accounts).toBeGreaterThan(20);
});

test('posts arrive with their parents and addressees', async () => {
  const job = { url: ADDRESSES[0], wants: 'page' };
  const [anna, vera] = [member('Anna'), member('Vera')];
  const said = [
    post(anna, 'Hello', '2024-01-01', { url: '/t/1#1' }),
    post(vera, 'Hi', null, { parent: 0, quote: [anna] }),
  ];
  const { discussions } = talkPage('/t/1', said, { opener: anna });
  const result = await visit(job);
  result.reading.findings.discussions = discussions;
  expect(unpackResult(sent(result), job, 'w').reading.findings.discussions).toEqual(discussions);
});

test('a result is refused if it is malformed deep inside, or answers another job', async () => {
  const job = { url: ADDRESSES[0], wants: 'page' };
  const packed = sent(await visit(job));
  expect(() => unpackResult(packed, { ...job, url: 'https://other.example/' }, 'w')).toThrow('not for the page');
  expect(() => unpackResult(packed, { ...job, wants: 'file' }, 'w')).toThrow('not for the page');
  packed.reading.findings.ties = [{ from: 'a', to: 7 }];
  expect(() => unpackResult(packed, job, 'w')).toThrow('reading.findings.ties.0.to');
});
