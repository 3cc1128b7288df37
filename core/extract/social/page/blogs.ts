// Whether a page is part of a blog, and whether its links lead to other blogs.

import type { Region } from '../../records/regions.ts';
import { leavesOf } from '../../records/tag-tree.ts';
import type { Address } from '../addresses/address.ts';
import type { Caption } from '../lists/box.ts';
import type { ListTopic } from '../vocabulary/words.ts';
import { isWebLink, type PageDocument } from './document.ts';

export const BLOG =
  /blog|wordpress|typepad|tumblr|livejournal|substack|github\.io|hexo|hugo|jekyll|typecho|ιστολ|博客|ブログ/i;
const ENGINE = /movable ?type|serendipity|textpattern|dotclear|ghost|pelican|eleventy/i;
const MONTH_PAGE = /(?:\/|[?&]m=)20\d\d[/_-]?[01]\d(?:\/|\.html?|_01_archive\.html)?$/;
const DATED_ARTICLE = /\/(?:19|20)\d\d\/[01]\d\/./;
const TITLED = /[^/]\/(?:[^/?-]{1,30}-){3}[^/?]*\/?$/;
const FEED = /[^/]\/(?:[^/]*\.(?:xml|rss|atom)|rss|atom|feed)\/?$|\/\/feeds?\./;
/** The front page of a blog at one of the services that give each a host of its own. */
const HOSTED_BLOG =
  /^https?:\/\/(?:www\.)?(?!www\.)[\w-]{3,63}\.(?:[\w-]{0,12}blog[\w-]{0,8}|wordpress|typepad|tumblr|livejournal|dreamwidth|substack)\.[a-z.]{2,6}\/$/;
const MIN_MONTHS = 3;
export const MIN_BLOGS = 3;
const MIN_BLOG_SHARE = 0.4;
const SAMPLED_RECORDS = 10;

/** By its name, its software, or its archive by months. */
export function isBlog(doc: PageDocument): boolean {
  const generator = doc.meta('generator');
  if (BLOG.test(`${generator} ${doc.address.host} ${doc.title}`) || ENGINE.test(generator)) return true;
  return doc.links.filter(({ href }) => MONTH_PAGE.test(href)).length >= MIN_MONTHS;
}

/** A blog's article or month. */
export function isDatedBlogPage(doc: PageDocument): boolean {
  const { url } = doc.page;
  return (DATED_ARTICLE.test(url) || MONTH_PAGE.test(url)) && doc.address.subject !== 'person' && isBlog(doc);
}

/** An article or a feed, where a blogroll leads to the blogs themselves. */
export function isPieceOfSite({ parts, url }: Address): boolean {
  return FEED.test(url) || DATED_ARTICLE.test(url) || (parts.length > 0 && TITLED.test(url));
}

/** A blogroll is often only called "Links", in a box beside a blog. */
export function isBlogroll(doc: PageDocument, { records, parent }: Region, topic: ListTopic | undefined): boolean {
  if (topic !== 'links') return topic === 'blogroll';
  return doc.zones.of(records[0]?.[0] ?? parent) === 'side' && isBlog(doc);
}

export function isOtherBlog(url: string, host: string): boolean {
  return HOSTED_BLOG.test(url) && !url.includes(host);
}

/** A box of links to other blogs is a blogroll, whatever its owner calls it. */
export function captionOfBlogs(doc: PageDocument, { records }: Region, caption: Caption | null): Caption | null {
  const first = records[0]?.[0];
  if (!first || records.length < MIN_BLOGS || caption?.topic || doc.zones.of(first) !== 'side') return caption;
  const sample = records.slice(0, SAMPLED_RECORDS);
  // Those who comment link to their blogs too, and have more to say. Visitors show only their portraits.
  const bare = sample.filter(
    (record) => record.some(({ chars }) => chars > 0) && record.every((node) => node.chars === node.linkChars),
  );
  const links = bare.flatMap((record) => leavesOf(doc.tree, record).find(isWebLink)?.href ?? []);
  const blogs = new Set(links.filter((url) => isOtherBlog(url, doc.address.host)));
  if (blogs.size < Math.max(MIN_BLOGS, MIN_BLOG_SHARE * sample.length)) return caption;
  return { topic: 'blogroll', text: caption?.text ?? '', source: 'markup', node: caption?.node ?? first };
}
