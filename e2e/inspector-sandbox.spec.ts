import { once } from 'node:events';
import { createServer } from 'node:http';
import { hostilePage } from '../core/inspect/testing/hostile-page.ts';
import { expect, test } from './support/fixtures.ts';
import { expectAround, inspectFile, marks } from './support/inspector.ts';
import { createProject, goToScreen } from './support/projects.ts';

/** Counts connections and not requests, so that a `preconnect` counts too. */
async function startCounter() {
  const server = createServer((_, response) => response.end());
  const counter = { connections: 0, origin: '', close: () => server.close().closeAllConnections() };
  server.on('connection', () => counter.connections++);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  counter.origin = `http://127.0.0.1:${server.address().port}`;
  return counter;
}

test('the frame runs no script and makes no request, and its outlines survive markup that parses twice differently', async ({
  app: page,
  faults,
}) => {
  const counter = await startCounter();
  try {
    await createProject(page);
    await goToScreen(page, 'Inspector');
    const appAddress = page.url();
    await inspectFile(
      page,
      'a.html',
      `<!-- saved from url=(0036)https://forum.example/user/1/friends -->${hostilePage(counter.origin)}`,
    );
    const frame = page.frameLocator('iframe');
    await expect(page.locator('iframe')).toHaveAttribute('sandbox', 'allow-same-origin');
    await expectAround(
      marks(page, 'cell').and(frame.locator('[data-row="2"][data-column="1"]')),
      frame.getByText('Ελένη Δημητρίου'),
    );
    for (const id of ['#trap', '#script-trap', '#matches']) await frame.locator(id).click();
    await frame.locator('#trap').click({ button: 'middle' });
    await expect(frame.getByText('Ελένη Δημητρίου')).toBeAttached();
    expect(faults, 'the cleaned page has not even tried').toEqual([]);

    // Were the cleaning to miss something, the sandbox and the policy would still hold.
    await page.locator('iframe').evaluate(({ contentDocument: inner }, origin) => {
      const add = (tag, properties) => inner.body.appendChild(Object.assign(inner.createElement(tag), properties));
      add('script', { textContent: 'top.ran = true' });
      return new Promise((resolve) =>
        add('img', { src: `${origin}/missed` }).addEventListener('error', () => resolve(null)),
      );
    }, counter.origin);
    await expect.poll(() => faults.join()).toContain('/missed');

    expect(await page.evaluate(() => window.ran)).toBeUndefined();
    expect([page.url(), page.context().pages().length]).toEqual([appAddress, 1]);
    expect(counter.connections).toBe(0);
    faults.length = 0;

    // The counter does count.
    await (await page.context().newPage()).goto(counter.origin);
    expect(counter.connections).toBeGreaterThan(0);
  } finally {
    counter.close();
  }
});
