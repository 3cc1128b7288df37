import { CHOIR } from '../core/extract/lessons/testing/choir.ts';
import { startSite } from '../core/visit/testing/server.ts';
import { expectAccessibleInBothThemes } from './support/accessibility.ts';
import { test as base, expect } from './support/fixtures.ts';
import { inspectAddress } from './support/inspector.ts';
import { goToScreen } from './support/projects.ts';

const test = base.extend({
  choir: async ({ parea, home, openApp }, use) => {
    const site = await startSite((path) => CHOIR[path]);
    const crawl = (name) =>
      parea.run([
        'crawl',
        site.origin,
        '--project',
        `${home}/${name}`,
        '--allow-private',
        '--delay',
        '0',
        '--take-all',
      ]);
    await crawl('choir');
    const app = await openApp(`${home}/choir`);
    await goToScreen(app, 'Inspector');
    await use({ site, app, crawl, button: (name) => app.getByRole('button', { name, exact: true }) });
    await site.close();
  },
});

test('an owner and a list are taught by clicking, saved, and loaded from the command line', async ({
  choir,
  parea,
  home,
}) => {
  const { site, app, crawl, button } = choir;
  const page = app.frameLocator('iframe');
  await inspectAddress(app, `${site.origin}/k/1`);
  await button('Teach').click();
  await page.getByText('Kortti nro').click();
  await app.getByLabel('What is this?').fill('tuuli');
  await expectAccessibleInBothThemes(app);
  await button('The name of the page’s owner').click();
  await expect(app.getByText('Not applied yet')).toBeVisible();
  await page.getByText('korppi').click();
  await button('An entry of a list…').click();
  await page.getByText('Kotikunta').click();
  await button('Following').click();
  await expect(app.getByRole('alert')).toContainText('not two entries of one list');
  await page.getByText('sade7').click();
  await button('Following').click();
  await expect(app.getByText('Where a list is: Following')).toBeVisible();
  await button('See what changes').click();
  await expect(app.getByRole('dialog')).toContainText('Tried on 6 pages, of which 6 change.');
  await expect(app.getByRole('dialog')).toContainText('Ties12 added');
  await expectAccessibleInBothThemes(app);
  await button('Apply').click();
  await expect(button('Teach')).toBeFocused();

  await button('Teach').click();
  const [download] = await Promise.all([app.waitForEvent('download'), button('Save lessons').click()]);
  const loaded = await parea.run(['lessons', '--load', await download.path(), '--project', `${home}/other`]);
  expect(loaded.stderr).toContain(`Loaded 2 lessons of ${site.name}`);
  expect((await crawl('other')).stdout).toContain('6 people, 12 ties');

  const inForce = app.getByRole('region', { name: 'This site’s lessons' });
  await button('Remove: Where a list is: Following').click();
  await expect(inForce.getByRole('listitem')).toHaveCount(1);
  await inForce.locator('input[type=file]').setInputFiles(await download.path());
  await expect(inForce.getByRole('listitem')).toHaveCount(2);
});

test('posts are taught by keyboard, and that is undone', async ({ choir: { site, app, button } }) => {
  await inspectAddress(app, `${site.origin}/taulu/1`);
  await button('Teach').press('Enter');
  const pointAt = async (words) => {
    await expect(app.getByPlaceholder('or find it by its words')).toBeFocused();
    await app.keyboard.type(words);
    await app.keyboard.press('Enter');
    await expect(button('Its words')).toBeVisible();
  };
  await pointAt('terv. korppi');
  await app.keyboard.press('Tab');
  await app.keyboard.type('korppi');
  await button('Its author').press('Enter');
  await pointAt('harjoitus 0.1');
  await button('Its words').press('Enter');
  await expect(app.getByText('Where a post’s words are')).toBeVisible();
  await button('See what changes').press('Enter');
  await expect(app.getByRole('dialog')).toContainText('Posts9 added, 0 removed');
  await button('Apply').press('Enter');
  await expect(app.getByRole('tab', { name: 'Posts' })).toBeVisible();
  await app.keyboard.press('ControlOrMeta+z');
  await expect(app.getByRole('tab', { name: 'Posts' })).toBeHidden();
});
