// Links its pages as MHonArc does under Sympa: a page a mail, two indexes a month, and actions on every mail.

import { each, link } from '../../../resources/sample/web/markup.ts';
import type { Community, InventedPost, InventedThread } from './community.ts';
import { links, Site } from './site.ts';

type ArchivedMail = [InventedPost, InventedThread];

const monthOf = ({ date }: InventedPost) => date.toISOString().slice(0, 7);
const nameOf = ({ id }: InventedPost) => `msg${String(id).padStart(5, '0')}.html`;
const mailPath = (post: InventedPost) => `/arc/walkers/${monthOf(post)}/${nameOf(post)}`;
const subjectOf = ([post, { posts, title }]: ArchivedMail) => (post === posts[0] ? title : `Re: ${title}`);

function addMail(site: Site, mail: ArchivedMail): void {
  const [post, { posts }] = mail;
  const parent = post === posts[0] ? null : (post.parent ?? posts[0]);
  const actions = {
    'Reply to sender': `/compose_mail/walkers?msg=${post.id}`,
    'Send it to me': `/send_me/walkers/${monthOf(post)}/${nameOf(post)}`,
  };
  const main = `${links(actions)}<ul><li><em>From</em>: ${post.author.name} &lt;${post.author.slug}@example.org&gt;</li>
<li><em>Subject</em>: ${subjectOf(mail)}</li><li><em>Date</em>: ${post.date.toUTCString()}</li></ul>
<hr><pre>${post.text}</pre><hr>
${parent ? `<ul><li><strong>References</strong>: ${link(mailPath(parent), subjectOf([parent, mail[1]]))}</li></ul>` : ''}`;
  site.add('discussion', mailPath(post), subjectOf(mail), main);
  for (const path of Object.values(actions)) site.login(path);
}

export function mailArchive({ threads }: Community): Site {
  const site = new Site({ Archive: '/', Subscribe: '/subscribe/walkers' });
  site.login('/subscribe/walkers');
  const mails = threads.flatMap((thread) => thread.posts.map((post): ArchivedMail => [post, thread]));
  const months = [...new Set(mails.map(([post]) => monthOf(post)))];
  const indexesOf = (month: string) => ({
    [`${month} by thread`]: `/arc/walkers/${month}/thrd1.html`,
    [`${month} by date`]: `/arc/walkers/${month}/mail1.html`,
  });
  site.add(
    'needed',
    '/',
    'Archive',
    each(months, (month) => links(indexesOf(month))),
  );
  const row = (mail: ArchivedMail) =>
    `<li>${link(mailPath(mail[0]), subjectOf(mail))}, <em>${mail[0].author.name}</em></li>`;
  for (const month of months) {
    const own = mails.filter(([post]) => monthOf(post) === month);
    for (const [at, [title, path]] of Object.entries(indexesOf(month)).entries()) {
      site.add(at === 0 ? 'needed' : 'clutter', path, title, `<ul>${each(own, row)}</ul>`);
    }
  }
  for (const mail of mails) addMail(site, mail);
  return site;
}
