// Why a kind of address is skipped, for the Harvest screen and the command line.

import type { BarrenYield } from '../model/harvest/skipping.ts';
import { el, en } from './format.ts';
import { defineWords } from './table.ts';

export const skippingWords = defineWords({
  en: {
    causes: {
      copy: 'Shows posts that other pages show too',
      redirect: 'Only leads to a page that is known already',
      login: 'Asks for a login',
      nothing: 'Says nothing new about anybody',
    } satisfies Record<BarrenYield, string>,
    tried: (count: number) => `${en.number(count)} tried`,
  },
  el: {
    causes: {
      copy: 'Δείχνει αναρτήσεις που υπάρχουν και σε άλλες σελίδες',
      redirect: 'Οδηγεί απλώς σε σελίδα που είναι ήδη γνωστή',
      login: 'Ζητά σύνδεση σε λογαριασμό',
      nothing: 'Δεν λέει κάτι νέο για κανέναν',
    },
    tried: (count) => `${el.plural(count, 'δοκιμάστηκε', 'δοκιμάστηκαν')} ${el.number(count)}`,
  },
});
