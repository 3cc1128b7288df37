import type { Delivery } from '../../core/api/host.ts';
import { showNotice } from '../parts/notices.tsx';
import { commonWords } from '../words/common.ts';
import { wordsNow } from '../words/words.ts';

/** Hands the analyst a file that an operation has written. */
export function saveDelivery(delivery: Delivery): void {
  if (delivery.kind === 'saved') showNotice(wordsNow(commonWords).savedAs(delivery.path));
  if (delivery.kind === 'download') {
    Object.assign(document.createElement('a'), { href: delivery.url, download: '' }).click();
  }
}
