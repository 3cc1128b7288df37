import { join } from 'node:path';
import { expect, test } from './support/fixtures.ts';
import { closeProject } from './support/projects.ts';

const FAULTY_SCREEN = `export default () => {
  if (!window.isMended) throw new Error('a <b>faulty</b> screen');
  return 'The screen is back';
}`;

test('a fault on one screen leaves the window standing, and the screen can be tried again', async ({
  page,
  parea,
  home,
  faults: _,
}) => {
  await page.route('**/harvest-screen-*.js', (route) =>
    route.fulfill({ contentType: 'text/javascript', body: FAULTY_SCREEN }),
  );
  await page.goto((await parea.serve(['--project', join(home, 'Έργο')])).address);
  await page.getByRole('navigation').getByRole('button', { name: 'Harvest' }).click();
  await expect(page.getByRole('main')).toContainText('a <b>faulty</b> screen');

  await page.evaluate('window.isMended = true');
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(page.getByRole('main')).toContainText('The screen is back');
  await closeProject(page, 'Έργο');
  await page.close();
});
