import { createHash } from 'node:crypto';
import type { SampleAccount, SamplePerson } from '../community/model.ts';
import { nth } from '../community/random.ts';
import { type Route, reply } from './reply.ts';

const BACKGROUNDS = ['#f6d8ae', '#cfe8d5', '#cde3f5', '#f5d0d6', '#e2d9f3', '#f7ecb5'];
const SHIRTS = ['#2f6690', '#b5482f', '#3d7a57', '#6b4e9b', '#c98a1b', '#37474f'];
const SKINS = ['#f3cfb0', '#e6b48c', '#cf9668', '#a8704a'];
const HAIR = ['#2b211c', '#54382a', '#8a5a32', '#b9b4ad', '#a8481f'];

function portrait({ slug, gender }: SamplePerson): string {
  const genes = createHash('sha1').update(slug).digest();
  const colour = (palette: string[], gene: number) => nth(palette, genes.readUInt8(gene));
  const hair = colour(HAIR, 3);
  const longHair = gender === 'female' ? `<rect x="16" y="12" width="32" height="38" rx="15" fill="${hair}"/>` : '';
  const hasMoustache = gender === 'male' && genes.readUInt8(4) % 3 === 0;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64">
<rect width="64" height="64" fill="${colour(BACKGROUNDS, 0)}"/>${longHair}
<ellipse cx="32" cy="64" rx="22" ry="19" fill="${colour(SHIRTS, 1)}"/>
<circle cx="32" cy="30" r="13" fill="${colour(SKINS, 2)}"/>
<path d="M18.5 29a13.5 15 0 0 1 27 0q-7-3-10-8q-6 7-17 8" fill="${hair}"/>
<path d="M27 31h0M37 31h0M28 37q4 3 8 0" fill="none" stroke="#2b211c" stroke-width="2" stroke-linecap="round"/>
${hasMoustache ? `<path d="M26 37q6-6 12 0q-6-2-12 0" fill="${hair}"/>` : ''}</svg>`;
}

export function avatarPath({ person }: SampleAccount): string {
  return `/avatars/${person.slug}.svg`;
}

export function avatar(account: SampleAccount, sizePx: number, classes = 'avatar'): string {
  return `<img class="${classes}" src="${avatarPath(account)}" width="${sizePx}" height="${sizePx}" alt="">`;
}

export function avatars(origin: string, accounts: SampleAccount[]): Route[] {
  return accounts.map((account) => [
    origin + avatarPath(account),
    () => reply('image/svg+xml', portrait(account.person)),
  ]);
}
