import { MAX_URL_CHARS, normaliseAddress } from '../../url/normalise.ts';
import { remembering } from '../remembering.ts';

const PLAIN_ORIGIN = /^https?:\/\/[\w.:-]+$/;
/** Has nothing that normalising would change: no escape, dot segment, parameter, query or fragment. */
const PLAIN_PATH = /^(?:\/(?!\.)[\w~@.-]*)+$/;

const normaliseWhole = remembering((address) => normaliseAddress(address));
const normaliseOrigin = remembering(
  (origin) => (PLAIN_ORIGIN.test(origin) && normaliseAddress(origin)?.slice(0, -1)) || null,
);

/** A crawl meets too many addresses to remember, but few origins, and most paths are right as they are written. */
export function normaliseUnder(origin: string, path: string): string | null {
  const isPlain = origin.length + path.length < MAX_URL_CHARS / 2 && PLAIN_PATH.test(path);
  const normalOrigin = isPlain && normaliseOrigin(origin);
  return normalOrigin ? normalOrigin + path : normaliseWhole(origin + path);
}

/** Gives what `normaliseAddress` does, sooner. */
export function normaliseAbsolute(address: string): string | null {
  const pathAt = address.indexOf('/', 'https://'.length);
  return pathAt < 0 ? normaliseWhole(address) : normaliseUnder(address.slice(0, pathAt), address.slice(pathAt));
}
