// A shop, whose lists of pictures, short names and links look like lists of people. It must give nobody.

import { ORIGINS } from '../community/addresses.ts';
import { type Content, each, link, type PageFrame, page } from '../web/markup.ts';
import { type Route, reply, robots } from '../web/reply.ts';
import { stylesheet } from '../web/stylesheet.ts';

const ORIGIN = ORIGINS.shop;
const FRAME: PageFrame = {
  name: 'Μέλι και Κερί',
  tagline: 'Το μαγαζί του συνεταιρισμού',
  language: 'el',
  menu: [
    ['/', 'Προϊόντα'],
    ['/kalathi', 'Καλάθι'],
  ],
};
const RULES =
  '.product { text-align: center; } .product h3 { margin: 4px; font-size: 1em; } .price { font-weight: bold; }';

type Product = [slug: string, name: string, euros: string, colour: string, description: string];

const PRODUCTS: Product[] = [
  ['thymarisio-meli', 'Θυμαρίσιο Μέλι', '14,50', '#e0a021', 'Από τα Κύθηρα, με άρωμα που γεμίζει την κουζίνα.'],
  ['meli-pefkou', 'Μέλι Πεύκου', '9,80', '#a8601a', 'Σκούρο και ήπιο, από τα δάση της Θάσου.'],
  ['meli-elatis', 'Μέλι Ελάτης', '16,00', '#c98f4a', 'Πυκνό σαν καραμέλα, από το Μαίναλο.'],
  ['meli-kastanias', 'Μέλι Καστανιάς', '12,20', '#6e3a14', 'Δυνατό και λίγο πικρό, για το γιαούρτι.'],
  ['vasilikos-poltos', 'Βασιλικός Πολτός', '21,00', '#f3e7bd', 'Φυλάσσεται στο ψυγείο.'],
  ['freskia-gyri', 'Φρέσκια Γύρη', '7,40', '#f0c419', 'Ανοιξιάτικη, από λαδανιά και αγριολούλουδα.'],
  ['keraloifi', 'Κεραλοιφή Μαργαρίτα', '6,50', '#efe0a0', 'Για χέρια που δουλεύουν έξω.'],
  ['fysiko-keri', 'Φυσικό Κερί', '4,90', '#e8b84a', 'Καίει αργά και μυρίζει καλοκαίρι.'],
];

const pathOf = ([slug]: Product) => `/proionta/${slug}`;
const picture = ([slug, name]: Product) => `<img src="/eikones/${slug}.svg" width="110" height="110" alt="${name}">`;

function jar([, , , colour]: Product): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64"><rect x="19" y="7" width="26" height="8" rx="2" fill="#5c4630"/>
<rect x="14" y="15" width="36" height="43" rx="9" fill="${colour}"/><path d="M32 26l9 5v10l-9 5-9-5V31z" fill="#fffaf0"/></svg>`;
}

function shelf(products: Product[]): string {
  const tile = (product: Product) => `<li class="box product">${link(pathOf(product), picture(product))}
<h3>${link(pathOf(product), product[1])}</h3><span class="price">${product[2]} €</span></li>`;
  return `<ul class="grid">${each(products, tile)}</ul>`;
}

function productPage(product: Product): Content {
  const [, name, euros, , description] = product;
  return {
    title: name,
    main: `<div class="box">${picture(product)}<h1>${name}</h1><p>${description}</p>
<table><tr><td>Τιμή:</td><td>${euros} €</td></tr><tr><td>Προέλευση:</td><td>Ελλάδα</td></tr>
<tr><td>Συσκευασία:</td><td>Γυάλινο βάζο</td></tr></table></div>
<h2>Οι φίλοι του μελιού πήραν επίσης</h2>${shelf(PRODUCTS.filter((other) => other !== product).slice(0, 4))}`,
  };
}

export function shopSite(): Route[] {
  return [
    robots(ORIGIN, '/kalathi'),
    stylesheet(ORIGIN, { accent: '#7a4a12', paper: '#fff9ee', font: 'sans', rules: RULES }),
    [`${ORIGIN}/`, () => page(FRAME, { title: 'Προϊόντα', main: `<h1>Προϊόντα</h1>${shelf(PRODUCTS)}` })],
    [`${ORIGIN}/kalathi`, () => page(FRAME, { title: 'Καλάθι', main: '<h1>Το καλάθι σας είναι άδειο</h1>' })],
    ...PRODUCTS.flatMap((product): Route[] => [
      [ORIGIN + pathOf(product), () => page(FRAME, productPage(product))],
      [`${ORIGIN}/eikones/${product[0]}.svg`, () => reply('image/svg+xml', jar(product))],
    ]),
  ];
}
