import type { Observations } from '../../model/pages/site.ts';
import { type Address, AddressReader } from '../social/addresses/address.ts';
import { type Steps, stepsOf } from './pattern.ts';

export interface ObservedPage {
  url: string;
  template: string;
  observations: Observations;
}

export interface Located {
  address: Address;
  steps: Steps;
}

export type LocatedPage = ObservedPage & Located;

/** Reads each address of a site once. */
export class PatternLocator {
  readonly #addresses = new AddressReader();
  readonly #located = new Map<string, Located>();

  /** Takes an address as observations hold it, with the page that showed it. */
  locate(written: string, pageUrl: string): Located {
    const url = written.startsWith('/') ? this.#addresses.read(pageUrl).origin + written : written;
    let located = this.#located.get(url);
    if (!located) {
      const address = this.#addresses.read(url);
      located = { address, steps: stepsOf(address) };
      this.#located.set(url, located);
    }
    return located;
  }
}
