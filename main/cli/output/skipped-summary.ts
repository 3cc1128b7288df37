import type { Api } from '../../../core/api/router.ts';
import { en } from '../../../core/words/format.ts';
import { skippingWords } from '../../../core/words/skipping.ts';
import { printable } from './print.ts';

const LARGEST_KINDS = 10;

/** Says which kinds of address were skipped, and why. */
export async function summariseSkipped(api: Api): Promise<void> {
  const { causes, tried } = skippingWords.en;
  for (const kind of await api.harvest.skippedKinds({ limit: LARGEST_KINDS })) {
    const why = `${causes[kind.cause].toLowerCase()} (${tried(kind.tried)})`;
    console.error(printable(`  ${en.number(kind.pages)} like ${kind.site}${kind.pattern}: ${why}`));
  }
}
