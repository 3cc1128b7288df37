export interface SampleResponse {
  status: number;
  /** Names in lower case. */
  headers: Record<string, string>;
  body: Buffer;
}

/** An absolute address, and how to draw what is there. Nothing is drawn until it is asked for. */
export type Route = [url: string, draw: (requestedUrl: string, accept: string) => SampleResponse];

export function reply(mediaType: string, text: string, status = 200): SampleResponse {
  return { status, headers: { 'content-type': `${mediaType}; charset=utf-8` }, body: Buffer.from(text) };
}

export function redirect(location: string): SampleResponse {
  return { status: 301, headers: { location }, body: Buffer.alloc(0) };
}

export function robots(origin: string, ...forbiddenPaths: string[]): Route {
  const rules = forbiddenPaths.length > 0 ? forbiddenPaths.map((path) => `Disallow: ${path}`) : ['Allow: /'];
  const text = ['# An invented site, part of the Parea sample.', 'User-agent: *', ...rules, ''].join('\n');
  return [`${origin}/robots.txt`, () => reply('text/plain', text)];
}
