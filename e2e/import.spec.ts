import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { friendsPage, friendsUrl, savedFriendsPage, warcResponse, writeFiles } from '../core/intake/testing/files.ts';
import { UPLOAD_PIECE_BYTES } from '../core/model/import.ts';
import { expectAccessibleInBothThemes } from './support/accessibility.ts';
import { expect, test } from './support/fixtures.ts';
import { dropFiles, marks } from './support/inspector.ts';
import { createProject, goToScreen } from './support/projects.ts';

const archived = (owner) => gzipSync(warcResponse(friendsUrl(owner), friendsPage(owner)));

test('a dropped folder is imported, a torn archive is reported, and a page dropped on the Inspector is opened', async ({
  app: page,
  home,
}) => {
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

  await goToScreen(page, 'Inspector');
  // The second lands on the frame that the first has filled.
  for (const owner of [5, 6]) {
    await dropFiles(page, await writeFiles(home, { [`${owner}.html`]: savedFriendsPage(owner) }));
    await expect(page.getByText(`From the file ${owner}.html`)).toBeVisible();
    await expect(marks(page, 'record')).toHaveCount(4);
  }
  await page.getByRole('button', { name: 'Add to project' }).click();
  await expect(page.getByText(/^Your own copy, saved/)).toBeVisible();
});

test('parea import prints its counts, names a bad file and then fails, and keeps the rest', async ({ parea, home }) => {
  await writeFiles(home, { 'a.html': savedFriendsPage(), 'torn.warc.gz': archived(2).subarray(0, 300) });
  const result = await parea.run(['import', 'a.html', 'torn.warc.gz', '--project', 'project']);
  expect(result).toMatchObject({ code: 1, stdout: expect.stringContaining('Pages imported: 1') });
  expect(result.stderr).toContain('torn.warc.gz is cut short or damaged');
  const again = await parea.run(['import', 'a.html', '--project', 'project', '--json']);
  expect([again.code, JSON.parse(again.stdout).known]).toEqual([0, 1]);
});
