import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';

const NAMES = ['Μαρία Παπαδοπούλου', 'Νίκος Γεωργίου', 'Ελένη Δημητρίου', 'Κώστας Νικολάου'];

/** An unmarked page of four friends, whose ids follow the owner's. */
export function friendsPage(owner = 1, head = '') {
  const friend = (name, at) =>
    `<li><img src="/avatars/${owner * 10 + at}.png"><a href="/user/${owner * 10 + at}">${name}</a><span>Πόλη ${at}</span></li>`;
  return `<!doctype html><html><head><meta charset="utf-8"><title>Φίλοι του Μέλους ${owner}</title>${head}</head>
    <body><div class="page"><h1>Φίλοι</h1><ul class="list">${NAMES.map(friend).join('')}</ul></div></body></html>`;
}

export function friendsUrl(owner = 1) {
  return `https://forum.example/user/${owner}/friends`;
}

/** The page as Chrome saves it. */
export function savedFriendsPage(owner = 1) {
  return friendsPage(owner).replace('<html>', `\n<!-- saved from url=(0036)${friendsUrl(owner)} -->\n<html>`);
}

export function warcRecord(type, url, block, contentType = 'application/http;msgtype=response') {
  const headers = [
    'WARC/1.0',
    `WARC-Type: ${type}`,
    `WARC-Target-URI: ${url}`,
    'WARC-Date: 2021-03-04T05:06:07Z',
    `Content-Type: ${contentType}`,
    `Content-Length: ${Buffer.byteLength(block)}`,
  ];
  return Buffer.concat([`${headers.join('\r\n')}\r\n\r\n`, block, '\r\n\r\n'].map((part) => Buffer.from(part)));
}

export function warcResponse(url, body, headers = ['Content-Type: text/html'], status = '200 OK') {
  const head = Buffer.from(`HTTP/1.1 ${status}\r\n${headers.join('\r\n')}\r\n\r\n`);
  return warcRecord('response', url, Buffer.concat([head, Buffer.from(body)]));
}

/** Writes files by their paths inside a folder, and returns their whole paths. */
export async function writeFiles(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    await mkdir(dirname(join(folder, name)), { recursive: true });
    await writeFile(join(folder, name), content as string);
  }
  return Object.keys(files).map((name) => join(folder, name));
}

export async function lastOf(stream) {
  let last = null;
  for await (const item of await stream) last = item;
  return last;
}
