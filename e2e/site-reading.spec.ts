import { KENNEL } from '../core/extract/site/testing/kennel.ts';
import { startSite } from '../core/visit/testing/server.ts';
import { expectAccessibleInBothThemes } from './support/accessibility.ts';
import { expect, test } from './support/fixtures.ts';
import { goToScreen } from './support/projects.ts';

test('a kind of page that was read wrongly is asked about, changed and changed back by keyboard', async ({
  parea,
  home,
  openApp,
}) => {
  const site = await startSite(KENNEL);
  const project = `${home}/club`;
  await parea.run(['crawl', site.origin, '--project', project, '--allow-private', '--delay', '0']);
  await site.close();
  const page = await openApp(project);
  await goToScreen(page, 'Harvest');
  const opener = page.getByRole('button', { name: 'How it was read' });
  await opener.press('Enter');
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('tab', { name: /^Are these somebody’s friends/ }).press('ArrowDown');
  const dogs = dialog.getByRole('tab', { name: '/kennel/#' });
  await expect(dogs).toHaveText(/^Is this a member’s profile\?.*6 pages: 6 people$/);
  await expect(dialog.frameLocator('iframe').getByRole('heading')).toHaveText(/^\w+ \w+$/);
  await expectAccessibleInBothThemes(page);

  const answer = dialog.getByRole('button', { name: 'Something else' });
  await answer.press('Enter');
  await expect(dogs).toHaveText(/^Something elseYou said so.*6 pages: nobody$/);
  await expect(answer).toBeFocused();
  await dialog.getByRole('button', { name: 'Undo' }).press('Enter');
  await expect(dogs).toContainText('6 people');
  await page.keyboard.press('Escape');
  await expect(opener).toBeFocused();
});
