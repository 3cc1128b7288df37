import { join } from 'node:path';
import { startSite } from '../core/visit/testing/server.ts';
import { expectAccessibleInBothThemes } from './support/accessibility.ts';
import { expect, test } from './support/fixtures.ts';

/** Άννα Λέκκα, in ISO 8859-7. */
const NAME = '\xb6\xed\xed\xe1 \xcb\xdd\xea\xea\xe1';
const PAGE = Buffer.from(`<div class="h-card"><a class="p-name u-url u-uid" href="">${NAME}</a></div>`, 'latin1');

test('a garbled site says so, and is read once the analyst has picked the line that reads right', async ({
  parea,
  home,
  openApp,
}) => {
  const site = await startSite({ '/': PAGE });
  const project = join(home, 'club');
  const crawl = await parea
    .run(['crawl', site.origin, '--project', project, '--allow-private', '--delay', '0'])
    .finally(site.close);
  expect(crawl.stderr).toContain(
    `come out garbled. The site does not name their true encoding. Choose it with "parea encoding ${site.name}`,
  );
  expect((await parea.run(['encoding', site.name, '--project', project])).stdout).toMatch(/iso-8859-7 +Άννα Λέκκα/);

  const app = await openApp(project);
  await app.getByRole('navigation').getByRole('button', { name: 'Harvest' }).click();
  await app.getByRole('button', { name: 'Choose the encoding…' }).click();
  await app.getByRole('radio', { name: 'Άννα Λέκκα' }).check();
  await expectAccessibleInBothThemes(app);
  await app.getByRole('button', { name: 'Read the site this way' }).click();
  await expect(app.getByRole('row').filter({ hasText: site.name })).toContainText('Finished.');
});
