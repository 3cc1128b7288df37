import { decodeBuffer } from 'encoding-sniffer';
import { mediaTypeOf } from '../../extract/decode.ts';
import type { Source } from '../../model/pages/findings.ts';
import { normaliseUrl } from '../../url/normalise.ts';

/** Styles and pictures by the address that the page asks for; null for one that could not be had. */
export type Assets = Map<string, Source | null>;

export interface Wanted {
  sheets: string[];
  pictures: string[];
}

const INLINE_PICTURE = /^data:image\//i;

/** An MHTML file names some of its parts by `cid:`. */
export function assetKeyOf(written: string, base?: string): string | null {
  return /^cid:/i.test(written) ? written : normaliseUrl(written, base);
}

/** Hands a page the styles and pictures that are at hand, and notes those that are not. */
export class AssetCache {
  readonly pictures: (string | null)[] = [];
  readonly #assets: Assets;
  readonly #indexes = new Map<string, number>();
  readonly #wanted = { sheets: new Set<string>(), pictures: new Set<string>() };

  constructor(assets: Assets) {
    this.#assets = assets;
  }

  get wanted(): Wanted {
    return { sheets: [...this.#wanted.sheets], pictures: [...this.#wanted.pictures] };
  }

  /** `base` is what the sheet's own addresses are relative to. */
  sheet(written: string, base: string): { css: string; base: string } | null {
    const asset = this.#take(assetKeyOf(written, base), 'sheets');
    if (!asset) return null;
    const transportLayerEncodingLabel = mediaTypeOf(asset.contentType)?.params.get('charset') ?? undefined;
    const css = decodeBuffer(Buffer.from(asset.body), { transportLayerEncodingLabel, defaultEncoding: 'utf-8' });
    return { css, base: normaliseUrl(asset.url) ?? base };
  }

  /** The picture's index in `pictures`. */
  picture(written: string, base: string): number {
    const key = INLINE_PICTURE.test(written) ? written : (assetKeyOf(written, base) ?? '');
    const index = this.#indexes.get(key) ?? this.pictures.push(this.#dataAddressOf(key)) - 1;
    this.#indexes.set(key, index);
    return index;
  }

  #dataAddressOf(key: string): string | null {
    // Escaped, so that it can stand between quotes in a style.
    if (INLINE_PICTURE.test(key)) return key.replace(/["\\\p{Cc}]/gu, encodeURIComponent);
    const asset = this.#take(key, 'pictures');
    const type = mediaTypeOf(asset?.contentType ?? null)?.essence;
    return asset && type?.startsWith('image/')
      ? `data:${type};base64,${Buffer.from(asset.body).toString('base64')}`
      : null;
  }

  #take(key: string | null, kind: keyof Wanted): Source | null {
    if (key?.startsWith('http') && !this.#assets.has(key)) this.#wanted[kind].add(key);
    return this.#assets.get(key ?? '') ?? null;
  }
}
