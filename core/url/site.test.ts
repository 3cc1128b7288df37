import { expect, test } from 'vitest';
import { siteOf } from './site.ts';

test.each([
  ['https://www.forum.com.gr/a', 'forum.com.gr'],
  ['https://maria.blogspot.com/', 'maria.blogspot.com'],
  ['https://maria.blogs.example/', 'blogs.example'],
  ['http://127.0.0.1:8080/', '127.0.0.1:8080'],
  ['http://[::1]:81/', '[::1]:81'],
  ['http://localhost:3000/', 'localhost:3000'],
])('%s is on %s', (address, site) => {
  expect(siteOf(address)).toBe(site);
});
