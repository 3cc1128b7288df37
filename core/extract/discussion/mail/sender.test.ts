import { describe, expect, it } from 'vitest';
import { attributionIn } from './attribution.ts';
import { senderIn } from './sender.ts';

describe('a sender', () => {
  it.each([
    ['"Eleni Marou" <Eleni@example.org>', 'Eleni Marou', 'eleni@example.org'],
    ['Marou, Eleni <eleni at example dot org>', 'Marou, Eleni', 'eleni@example.org'],
    ['eleni@example.org (Eleni Marou)', 'Eleni Marou', 'eleni@example.org'],
    ['Eleni Marou eleni en example.org', 'Eleni Marou', 'eleni@example.org'],
    ['Eleni Marou <eleni () example ! org>', 'Eleni Marou', 'eleni@example.org'],
    ['Eleni Marou (emarou) (eleni_at_[hidden])', 'Eleni Marou', null],
    ['Marou, Eleni (Gardens) [E] <eleni@example.org>', 'Marou, Eleni', 'eleni@example.org'],
    ['Tom Alder, Jr. <tom@xxxxxxxx>', 'Tom Alder, Jr.', null],
    ['=?iso-8859-7?Q?=C5=EB=DD=ED=E7?= <el...@example.org>', 'Ελένη', null],
    ["'Eleni Marou' via Gardeners <gardeners@example.org>", 'Eleni Marou', null],
    ['Eleni Marou <[email protected]>', 'Eleni Marou', null],
    ['Eleni Marou <noreply@example.org>', 'Eleni Marou', null],
    ['emarou@?? (Eleni Marou)', 'Eleni Marou', null],
    ['Eleni Marou emarou@###.###', 'Eleni Marou', null],
    ['Eleni Marou <garden-bounces@lists.example>', 'Eleni Marou', null],
    ['emarou at example.org', 'emarou at example.org', 'emarou@example.org'],
    ['emarou@example.org', 'emarou', 'emarou@example.org'],
  ])('is read from %s', (text, name, mailbox) => {
    expect(senderIn(text)).toMatchObject({ name, mailbox });
  });

  it('is the same with her surname first', () => {
    expect(senderIn('Marou, Eleni').handle).toBe(senderIn('Eleni Marou').handle);
  });

  it.each([
    '[email protected]',
    '<address@hidden>',
    'xxx@xxx',
    '…',
    '[hidden email]',
    'Anonymous',
    'garden-request at lists.example',
    'owner-garden@lists.example',
  ])('is not %s', (text) => {
    expect(senderIn(text)).toBeNull();
  });

  it.each([
    ['Eleni Marou <emarou@xxxxxx>', 'emarou@xxxxxx'],
    ['Eleni Marou <emarou@??>', 'emarou@??'],
    ['Eleni Marou <emarou@example.org>', undefined],
    ['Eleni Marou <em...@example.org>', undefined],
    ['Eleni Marou <info@xxxxxx>', undefined],
    ['Eleni Marou via Gardeners <gardeners@xxxxxx>', undefined],
  ])('keeps of %s only a masked address of their own', (text, masked) => {
    expect(senderIn(text).maskedAddress).toBe(masked);
  });

  it('with no name is the same whether the whole address is shown or its first part', () => {
    expect(senderIn('emarou@xxxxxx').handle).toBe(senderIn('emarou').handle);
    expect(senderIn('info@one.example').handle).not.toBe(senderIn('info@two.example').handle);
  });
});

describe('an attribution line', () => {
  const nameIn = (text) =>
    attributionIn(text, { language: null, capturedAt: Date.UTC(2024, 5), order: null })?.sender?.name;

  it.each([
    'On Tue, Mar 5, 2019 at 10:20 AM, Eleni Marou <eleni@example.org> wrote:',
    'On Mar 5, Eleni Marou <eleni@example.org> wrote:',
    'On Tuesday, Eleni Marou wrote:',
    'At 10:20 AM 3/5/99 -0500, Eleni Marou wrote:',
    'Eleni Marou wrote on 05.03.2019 10:20:',
    'Eleni Marou <eleni@example.org> writes:',
    'In article <12345@example.org>, Eleni Marou <eleni@example.org> wrote:',
    '--- In gardeners@groups.example, "Eleni Marou" <eleni@...> wrote:',
    'Quoting Eleni Marou (2019-03-05 10:20:11)',
    '* Eleni Marou <eleni@example.org> [2019-03-05 10:20]:',
    '2019/3/5 Eleni Marou <eleni@example.org>',
    'Στις Τρί, 5 Μαρ 2019 στις 10:20 π.μ., ο/η Eleni Marou <eleni@example.org> έγραψε:',
    'El Martes 05 Marzo 2019 10:20:11 Eleni Marou escribió:',
    'Am 05.03.2019 um 10:20 schrieb Eleni Marou:',
    'Am 05.03.2019 10:20:11 schrieb(en) Eleni Marou:',
    'Dnia 5 marca 2019 10:20 Eleni Marou napisał(-a):',
    'Eleni Marou написал(а):',
    'Le 5 mars 2019 à 10:20, Eleni Marou a écrit :',
    'Op 5 mrt. 2019 om 10:20 heeft Eleni Marou <eleni@example.org> het volgende geschreven:',
    'En/na Eleni Marou ha escrit:',
    '5 марта 2019 г., 10:20 пользователь Eleni Marou <eleni@example.org> написал:',
  ])('names the sender in %s', (text) => {
    expect(nameIn(text)).toBe('Eleni Marou');
  });

  it('names a sender by an address whose domain is masked', () => {
    expect(nameIn('On 3/5/19, emarou@?? <emarou@??> wrote:')).toBe('emarou@??');
  });

  it.each([
    'At 10:20 AM 3/5/99, you wrote:',
    'The manual says:',
    'Eleni Ma= rou <eleni@...> wrote:',
    '2019-03-05 eleni at example.org kirjutas:',
    'Here is what I wrote:',
    'This is the log of 2019-03-05:',
  ])('names nobody in %s', (text) => {
    expect(nameIn(text)).toBeUndefined();
  });
});
