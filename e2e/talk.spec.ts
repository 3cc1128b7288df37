import { knownGraph } from '../resources/sample/index.ts';
import { expectAccessible, expectAccessibleInBothThemes } from './support/accessibility.ts';
import { expectAround, inspectAddress, marks } from './support/inspector.ts';
import { goToScreen } from './support/projects.ts';
import { expect, test } from './support/sample.ts';

const { people, ties } = knownGraph();
const nameOf = (id) => people.find((person) => person.id === id).label;
const [opener, driver] = [3, 9].map((id) => nameOf(`https://oreivates.example/member.php?u=${id}`));
const cardOf = (page, name) => page.getByRole('region', { name });
const postsOn = (card) => card.getByTitle('Show on the page');

test('from a person’s posts to a tie, and on to the spot of one of its posts', async ({ sampleApp: page }) => {
  await goToScreen(page, 'People');
  await page.getByRole('table').getByRole('button', { name: 'Posts' }).click();
  await expect(page.locator('tbody tr:has(button)').first()).toContainText(opener);
  await page.getByRole('table').getByRole('button', { name: driver }).click();
  const person = cardOf(page, driver);
  await expect(person).toContainText('5 posts in 1 discussion, from 12 Feb 2024 to 17 Sept 2024.');
  await expect(postsOn(person).first()).toContainText('Τώρα που δρόσισε');
  await person.getByRole('button', { name: 'Next posts' }).press('Enter');
  await expect(person).toContainText('4–5 of 5');
  await expect(person.getByRole('button', { name: 'Next posts' })).toBeFocused();
  await person.getByRole('button', { name: 'Newest first' }).click();
  await expect(postsOn(person).first()).toContainText('Μέσα! Έχω δύο θέσεις');
  await expect(person.getByRole('img', { name: 'Posts by month' })).toBeVisible();
  await expect(person.getByTitle('Their exchange').first()).toContainText('5 sent');
  await expectAccessible(page);

  await person.getByRole('listitem').filter({ hasText: opener }).getByRole('button', { name: '2 mentions' }).click();
  const tie = cardOf(page, 'Tie: mention');
  await expect(tie).toContainText(`${driver} mentioned ${opener} by name.`);
  await expect(tie.getByRole('definition')).toContainText(['2 posts', '5 Jun 2024, 21:45', '17 Sept 2024, 21:26']);
  await expect(postsOn(tie).first(), 'the exchange runs from the oldest').toContainText('Feb 2024');
  await tie.getByText('This tie alone').click();
  await expect(postsOn(tie)).toContainText(['Τώρα που δρόσισε', 'Η πρόγνωση δίνει καταιγίδα']);
  await expect(tie, 'a thread goes by its own title').not.toContainText('Ορειβάτες της Πίνδου');
  await expectAccessibleInBothThemes(page);

  await postsOn(tie).last().press('Enter');
  const onPage = page.frameLocator('iframe').locator('#p1015');
  await expectAround(marks(page, 'spot'), onPage);
  await expect(onPage).toBeInViewport();
  await expect(page.getByRole('tabpanel').locator('[data-lit]')).toContainText(`Mentions ${opener}`);
});

test('the Inspector leads with a thread’s posts, marks them and explains them', async ({ sampleApp: page }) => {
  await goToScreen(page, 'Inspector');
  await inspectAddress(page, 'oreivates.example/viewtopic.php?t=104');
  const [panel, frame] = [page.getByRole('tabpanel'), page.frameLocator('iframe')];
  await expect(panel.getByRole('heading')).toHaveText(
    `Opened by ${nameOf('https://oreivates.example/member.php?u=4')}`,
  );
  await expect(panel.getByRole('listitem')).toContainText(['11 Nov 2024, 18:03', opener, `Quotes ${opener}`]);
  await expect(marks(page, 'post')).toHaveText(['Post 1', 'Post 2', 'Post 3']);
  await expectAround(marks(page, 'author').nth(1), frame.locator('#p1302 dt a'));
  await expectAround(marks(page, 'addressee'), frame.locator('cite a'));
  await frame.getByText('Δικό μου είναι').first().click();
  await expect(panel.locator('[data-lit]')).toContainText('18 Nov 2024, 22:29');
  await expectAccessible(page);

  await page.getByRole('tab', { name: 'Why' }).click();
  await expect(panel.getByRole('heading', { name: /^These are posts, \d+% likely$/ })).toBeVisible();
  await expect(panel.getByRole('heading', { name: /^Signs that “.+” wrote post 2$/ })).toBeVisible();
  await expect(panel.getByRole('listitem').filter({ hasText: 'It links to a profile' })).toBeVisible();
  await frame.getByText('Πολύ αργά').click();
  await expect(panel.getByRole('heading', { name: /wrote post 3$/ })).toBeVisible();
  await expectAccessibleInBothThemes(page);
});

test('the ties from posts are filtered, drawn and counted apart', async ({ sampleApp: page }) => {
  const talk = ties.filter(({ days }) => days.length > 0);
  await goToScreen(page, 'Network');
  await page.getByRole('button', { name: 'Kind of tie' }).click();
  await page.getByRole('button', { name: 'Only from posts' }).click();
  await expect(page.getByRole('checkbox', { checked: true })).toHaveCount(4);
  await expect(page.getByRole('group', { name: 'Filters' })).toContainText(`· ${talk.length} of`);
  await expect(page.getByRole('list', { name: 'Legend' })).toContainText('From posts');
  await expect(page.getByRole('list', { name: 'Legend' })).not.toContainText('Declared');
  await expectAccessibleInBothThemes(page);
  await page.keyboard.press('Escape');

  await goToScreen(page, 'People');
  await page.getByRole('tab', { name: 'Overview' }).click();
  const quotes = talk.filter(({ kind }) => kind === 'quote');
  const cells = page.getByRole('row', { name: 'quotation' }).getByRole('cell');
  await expect(cells).toHaveText(['quotation', `${quotes.length}`, `${quotes.flatMap(({ days }) => days).length}`, '']);
});
