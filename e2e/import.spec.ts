import { existsSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { friendsPage, friendsUrl, savedFriendsPage, warcResponse, writeFiles } from '../core/intake/testing/files.ts';
import { UPLOAD_PIECE_BYTES } from '../core/model/harvest/import.ts';
import { expectAccessibleInBothThemes } from './support/accessibility.ts';
import { expect, test } from './support/fixtures.ts';
import { dragFiles, dropFiles, marks } from './support/inspector.ts';
import { createProject, goToScreen } from './support/projects.ts';

const archived = (owner) => gzipSync(warcResponse(friendsUrl(owner), friendsPage(owner)));

test('a dropped folder is imported, and a torn archive in it is reported', async ({ app: page, home }) => {
  const picture = warcResponse('https://forum.example/a.png', Buffer.alloc(UPLOAD_PIECE_BYTES), [
    'Content-Type: image/png',
  ]);
  const [first] = await writeFiles(join(home, 'σελίδες'), {
    'Φίλοι.html': savedFriendsPage(1),
    'Φίλοι_files/frame.html': savedFriendsPage(9),
    'deeper/two-pieces.warc': Buffer.concat([picture, warcResponse(friendsUrl(2), friendsPage(2))]),
    'torn.warc.gz': Buffer.concat([archived(3), archived(4).subarray(0, 300)]),
  });
  await createProject(page);
  await goToScreen(page, 'People');
  await dropFiles(page, [join(home, 'σελίδες')]);
  const dialog = page.getByRole('dialog');
  await expect(dialog.getByRole('status')).toHaveText('The import has finished.');
  await expect(dialog.getByRole('figure', { name: 'Pages added' })).toContainText('3');
  await expect(dialog.getByRole('alert')).toContainText('σελίδες/torn.warc.gz is cut short or damaged after 1 record');
  await expectAccessibleInBothThemes(page);
  await dialog.getByRole('button', { name: 'Done' }).click();

  await page.getByRole('button', { name: 'Import', exact: true }).click();
  await dialog.locator('input[type=file]').first().setInputFiles(first);
  await expect(dialog).toContainText('1 page was already in the project.');
  await dialog.getByRole('button', { name: 'Done' }).click();
  await expect(dialog).toBeHidden();
});

test('a copied site is asked for its address, and its import can be undone', async ({ app: page, home }) => {
  const menu = '<a href="1.html">1</a> <a href="2.html">2</a> <a href="https://forum.example/rules">Rules</a></body>';
  const copied = (owner) => friendsPage(owner).replace('</body>', menu);
  await writeFiles(join(home, 'copy'), { '1.html': copied(1), '2.html': copied(2), 'empty.html': '' });
  await createProject(page);
  await goToScreen(page, 'People');
  await dropFiles(page, [join(home, 'copy')]);
  const dialog = page.getByRole('dialog');
  await expect(dialog.getByLabel('The site’s address')).toHaveValue('https://forum.example/');
  await expect(dialog.getByLabel('The site’s address')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(dialog.getByRole('status')).toHaveText('The import has finished.');
  await expect(dialog).toContainText('1 item was empty.');
  await dialog.getByRole('button', { name: 'Done' }).click();
  await page.getByRole('button', { name: 'Import', exact: true }).click();
  await dialog.getByRole('button', { name: 'Undo import' }).click();
  await expect(page.getByText('The import is undone: 2 pages removed.')).toBeVisible();
});

test('a page dropped on the Inspector is opened, asked for its address, and added', async ({ app: page, home }) => {
  await createProject(page);
  await goToScreen(page, 'Inspector');
  await dropFiles(page, await writeFiles(home, { 'chrome.html': savedFriendsPage() }));
  await expect(marks(page, 'record')).toHaveCount(4);
  // This one lands on the frame that the first has filled.
  await dropFiles(page, await writeFiles(home, { 'firefox.html': friendsPage(7) }));
  await page.getByLabel('Where did you save it from?').fill(friendsUrl(7));
  await page.getByRole('button', { name: 'Use this address' }).click();
  await expect(page.getByRole('heading', { name: /These are friends of/ })).toBeVisible();
  await page.getByRole('button', { name: 'Add to project' }).click();
  await expect(page.getByText(/^Your own copy, saved/)).toBeVisible();
});

test('a drop is taken though the element under it has just left the page', async ({ app: page, home }) => {
  await createProject(page);
  const cover = await page.evaluateHandle(() =>
    document.body.appendChild(Object.assign(document.createElement('div'), { style: 'position:fixed;inset:0' })),
  );
  const drop = await dragFiles(page, await writeFiles(home, { 'chrome.html': savedFriendsPage() }));
  await cover.evaluate((element) => element.addEventListener('dragover', () => element.remove()));
  await drop();
  await expect(page.getByRole('dialog').getByRole('status')).toHaveText('The import has finished.');
});

test('parea import prints its counts, names a bad file and then fails, and keeps the rest', async ({ parea, home }) => {
  await writeFiles(home, { 'a.html': savedFriendsPage(), 'torn.warc.gz': archived(2).subarray(0, 300) });
  const result = await parea.run(['import', 'a.html', 'torn.warc.gz', '--project', 'project']);
  expect(result).toMatchObject({ code: 1, stdout: expect.stringContaining('Pages imported: 1') });
  expect(result.stderr).toContain('torn.warc.gz is cut short or damaged');
  const again = await parea.run(['import', 'a.html', '--project', 'project', '--json']);
  expect([again.code, JSON.parse(again.stdout).known]).toEqual([0, 1]);
  expect((await parea.run(['import', '--undo', '--project', 'project'])).stdout).toContain('Pages removed: 1');
});

test('parea import of a missing path makes no project', async ({ parea, home }) => {
  const { code, stderr } = await parea.run(['import', 'nowhere', '--project', 'project']);
  expect([code, stderr.trim()]).toEqual([1, 'parea: There is no file nowhere.']);
  expect(existsSync(join(home, 'project'))).toBe(false);
});

test('`reread` gives an older project its posts, and says so until then', async ({ parea, home }) => {
  const project = join(home, 'older');
  await cp(join(import.meta.dirname, '../core/intake/testing/format-2-forum'), project, { recursive: true });
  const stats = () => parea.run(['stats', '--project', project, '--json']);
  const before = await stats();
  expect([JSON.parse(before.stdout).posts, before.stderr]).toEqual([0, expect.stringContaining('parea reread')]);
  await parea.run(['reread', '--project', project]);
  const after = await stats();
  expect([JSON.parse(after.stdout).posts, after.stderr]).toEqual([20, '']);
});
