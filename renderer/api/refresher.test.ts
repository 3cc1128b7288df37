import { QueryClient, QueryObserver } from '@tanstack/react-query';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Refresher } from './refresher.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** A visible query, which answers with the engine's value as it was when asked. */
function watch({ takesMs, subject = 'people', meta }) {
  const client = new QueryClient();
  const engine = { value: 0, calls: 0 };
  const observer = new QueryObserver(client, {
    queryKey: [[subject, 'list']],
    staleTime: Number.POSITIVE_INFINITY,
    meta,
    queryFn() {
      engine.calls++;
      return new Promise((resolve) => setTimeout(resolve, takesMs, engine.value));
    },
  });
  const show = () => observer.subscribe(() => {});
  const refresher = new Refresher(client);
  const change = (topic) => {
    engine.value++;
    refresher.changed(topic);
  };
  return { engine, change, show, hide: show(), shown: () => observer.getCurrentResult().data };
}

test('a slow query keeps answering through a crawl, rests between answers, and ends up to date', async () => {
  const { engine, change, shown } = watch({ takesMs: 1000 });
  for (let tick = 0; tick < 200; tick++) {
    change('data');
    await vi.advanceTimersByTimeAsync(100);
  }
  expect(shown()).toBeGreaterThan(140);
  expect(engine.calls).toBe(5);
  await vi.advanceTimersByTimeAsync(10_000);
  expect(shown()).toBe(200);
});

test('a query that was under way while the computer slept is soon asked again', async () => {
  const { change, shown } = watch({ takesMs: 1000 });
  await vi.advanceTimersByTimeAsync(1000);
  change('data');
  vi.setSystemTime(Date.now() + 3_600_000);
  await vi.advanceTimersByTimeAsync(1000);
  change('data');
  await vi.advanceTimersByTimeAsync(11_010);
  expect(shown()).toBe(2);
});

test('a decision cuts the rest short', async () => {
  const { change, shown } = watch({ takesMs: 1000 });
  change('data');
  await vi.advanceTimersByTimeAsync(2100);
  change('decisions');
  await vi.advanceTimersByTimeAsync(1010);
  expect(shown()).toBe(2);
});

test('a hidden query waits until it is shown, even if the change came while it ran', async () => {
  const { engine, change, shown, show, hide } = watch({ takesMs: 10 });
  change('data');
  hide();
  await vi.advanceTimersByTimeAsync(5000);
  expect(engine.calls).toBe(1);
  show();
  await vi.advanceTimersByTimeAsync(20);
  expect(shown()).toBe(1);
});

test.each([{ subject: 'projects' }, { meta: { refreshOn: [] } }])('a crawl leaves %j alone', async (query) => {
  const { engine, change } = watch({ takesMs: 10, ...query });
  change('data');
  await vi.advanceTimersByTimeAsync(5000);
  expect(engine.calls).toBe(1);
});
