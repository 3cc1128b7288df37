import { answer, startSite } from '../core/visit/testing/server.ts';
import { expectAccessibleInBothThemes } from './support/accessibility.ts';
import { expect, test } from './support/fixtures.ts';
import { goToScreen } from './support/projects.ts';

const profile = (name, friend = '') =>
  `<title>${name}</title><div class="h-card"><a class="p-name u-url u-uid" href="">${name}</a></div>${friend}`;

test('a check for changes says what it could not see, and what is gone', async ({ parea, home, openApp }) => {
  const pages = { '/': profile('Maria', '<a rel="friend" href="/nikos">a friend</a>'), '/nikos': profile('Nikos') };
  let isClosed = false;
  const site = await startSite((path) => (isClosed && path in pages ? answer(403) : pages[path]));
  const project = `${home}/club`;
  await parea.run(['crawl', site.origin, '--project', project, '--allow-private', '--delay', '0']);

  isClosed = true;
  const { code, stdout, stderr } = await parea.run(['crawl', '--refresh', '--project', project]);
  expect([code, stdout]).toEqual([1, '2 pages, 2 people, 1 tie\n']);
  expect(stderr).toContain(`${site.name}: Not checked: the site refused (2 pages). The last reading stands.`);

  const app = await openApp(project);
  await goToScreen(app, 'Harvest');
  await app.getByRole('button', { name: '2 could not be checked' }).click();
  await expect(app.getByText('the site refused · last read')).toHaveCount(2);
  await expectAccessibleInBothThemes(app);

  isClosed = false;
  delete pages['/nikos'];
  await app.getByRole('button', { name: 'Check again' }).click();
  await expect(app.getByRole('button', { name: '1 gone' })).toBeVisible();
  await goToScreen(app, 'Pages');
  await app.getByRole('main', { name: 'Pages' }).getByRole('searchbox').fill('Nikos');
  await expect(app.getByText('Gone from the site')).toBeVisible();
  await site.close();
});
