import { type Control, controlToPress } from './controls.ts';
import type { OpenPage } from './open-page.ts';
import type { Look } from './probe.ts';
import type { Traffic } from './traffic.ts';

/** Scrolls and presses, on one page. */
const MAX_STEPS = 200;
/** Each post of a page may have its own "More", which opens a menu. */
const MAX_IDLE_PRESSES = 2;

export interface Grown {
  /** Null if it is too large. */
  html: Buffer | null;
  /** Whether every list came to its end. */
  isWhole: boolean;
}

/** An address without its query and numbers, which a list may change as it grows. */
function routeOf(url: string): string {
  return url.replace(/\?[^#]*|#(?!!?\/).*/g, '').replace(/(?:\/page)?\/?\d+|\/$/g, '');
}

type GrowthStep = Control | 'scroll' | 'nudge';

function isSpent({ id, label }: Control, idlePresses: Control[]): boolean {
  const alike = idlePresses.filter((one) => one.label === label);
  return alike.length >= MAX_IDLE_PRESSES || alike.some((one) => one.id === id);
}

/** Scrolls if anything can, and otherwise says what is left to try. */
async function nextStep(page: OpenPage, idlePresses: Control[]): Promise<GrowthStep> {
  if (await page.scroll()) return 'scroll';
  return controlToPress((await page.controls()).filter((one) => !isSpent(one, idlePresses))) ?? 'nudge';
}

async function finishStep(page: OpenPage, step: GrowthStep, before: Look): Promise<Look> {
  if (step === 'nudge') await page.nudge();
  else if (step !== 'scroll') await page.press(step);
  return page.settle(({ seen, isLoading }) => {
    if (isLoading && !before.isLoading) return 'patient';
    if (seen > before.seen || step === 'nudge') return 'usual';
    return step === 'scroll' ? 'wary' : 'patient';
  });
}

/** Scrolls to the end and presses "Load more" until the page shows nothing new. */
export async function grow(page: OpenPage, traffic: Traffic, first: Look, maxListRows: number): Promise<Grown> {
  const idlePresses: Control[] = [];
  const { denials } = traffic;
  await page.forgetRows();
  let [look, html] = [first, await page.html(false)];
  for (let steps = 0; html && steps < MAX_STEPS && !page.isOutOfTime && !traffic.isPastLimit; steps++) {
    const step = await nextStep(page, idlePresses);
    const isPress = typeof step === 'object';
    if (isPress && look.rows >= maxListRows) break;
    const next = await finishStep(page, step, look);
    // The button led to another page, which is no part of this one.
    if (routeOf(next.url) !== routeOf(first.url)) break;
    const hasGrown = next.seen > look.seen;
    if (step === 'nudge' && !hasGrown) return { html, isWhole: traffic.denials === denials };
    if (isPress && !hasGrown) idlePresses.push(step);
    const longer = await page.html(true);
    if (!longer) break;
    const isFull = !isPress && next.rows >= maxListRows && next.rows > look.rows;
    [look, html] = [next, longer];
    if (isFull) break;
  }
  return { html, isWhole: false };
}
