// Crawlee at its quickest: nothing on the disk, no sessions, no scaling up, and only unseen links handed to its queue.
import { createRequire } from 'node:module';

const [installedAt, ...seeds] = process.argv.slice(2);
const { CheerioCrawler, Configuration, LogLevel, log } = createRequire(installedAt)('@crawlee/cheerio');
log.setLevel(LogLevel.ERROR);

const seen = new Set(seeds);
const crawler = new CheerioCrawler(
  {
    minConcurrency: seeds.length,
    maxConcurrency: seeds.length,
    useSessionPool: false,
    persistCookiesPerSession: false,
    autoscaledPoolOptions: { maybeRunIntervalSecs: 0.05 },
    async requestHandler({ $, request }) {
      const unseen = [];
      for (const { attribs } of $('a[href]')) {
        const [url] = new URL(attribs.href, request.url).href.split('#');
        if (!seen.has(url)) unseen.push(url);
        seen.add(url);
      }
      if (unseen.length > 0) await crawler.requestQueue.addRequests(unseen.map((url) => ({ url })));
    },
  },
  new Configuration({ persistStorage: false }),
);

process.send((await crawler.run(seeds)).requestsFinished);
