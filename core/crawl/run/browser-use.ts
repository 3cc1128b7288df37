import { z } from 'zod';
import type { HarvestSettings } from '../../model/harvest/settings.ts';
import type { Writer } from '../../store/disk/committer.ts';
import { Setting } from '../../store/settings.ts';
import { requeueUndrawn } from '../../store/tables/pages.ts';
import type { Visitor } from '../../visit/visitor.ts';

/** Whether the last run could draw pages. */
const hadBrowser = new Setting('had-browser', z.boolean().default(false));

/** Once there is a browser, the pages that went without one are visited again. */
export function noteBrowserUse(writer: Writer, { browser }: HarvestSettings, { canDraw = true }: Visitor): void {
  const hasBrowser = browser && canDraw;
  if (hadBrowser.read(writer) === hasBrowser) return;
  hadBrowser.write(writer, hasBrowser);
  if (!hasBrowser) return;
  requeueUndrawn(writer);
}
