import { inventCommunity } from '../bench/strategies/cluttered/community.ts';
import { queryForum } from '../bench/strategies/cluttered/query-forum.ts';
import { serveSite } from '../bench/strategies/cluttered/serve.ts';
import { expectAccessible } from './support/accessibility.ts';
import { expect, test } from './support/fixtures.ts';

test('clutter is skipped with its cause, and fetched when asked', async ({ parea, home, openApp }) => {
  const site = await serveSite(queryForum(inventCommunity(6, 1)));
  try {
    const project = `${home}/project`;
    const { stderr } = await parea.run(['crawl', site.origin, '--project', project, '--allow-private', '--delay', '0']);
    expect(stderr).toMatch(/brings nothing new \(see --take-all\)/);
    expect(stderr).toMatch(/like \S+\/posting\.php\?mode=quote&p=#: asks for a login \(\d+ tried\)/);

    const app = await openApp(project);
    await app.getByRole('navigation').getByRole('button', { name: 'Harvest' }).click();
    await app.getByRole('tab', { name: 'Skipped clutter' }).click();
    const quotes = app.getByRole('listitem').filter({ hasText: 'with links like “Quote”' });
    await expect(quotes).toContainText('Asks for a login');
    await expectAccessible(app);
    await quotes.getByRole('button', { name: 'Fetch them anyway' }).click();
    await expect(quotes).toBeHidden();
  } finally {
    site.close();
  }
});
