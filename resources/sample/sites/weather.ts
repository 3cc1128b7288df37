// A site that the community links to and does not belong to. Only a crawl of any link meets its forecaster.

import { ORIGINS } from '../community/addresses.ts';
import { type PageFrame, page } from '../web/markup.ts';
import { type Route, robots } from '../web/reply.ts';
import { stylesheet } from '../web/stylesheet.ts';

const ORIGIN = ORIGINS.weather;
const FRAME: PageFrame = {
  name: 'Καιρός Ελλάδα',
  tagline: 'Πρόγνωση για βουνά και θάλασσες',
  language: 'el',
  menu: [],
};
const FORECAST = `<div class="box"><h1>Ο καιρός αύριο</h1>
<p>Ηλιοφάνεια στο Αιγαίο με βοριάδες έξι μποφόρ. Το απόγευμα μπόρες στην Πίνδο.</p>
<p class="muted">Επιμέλεια: <span class="h-card">Αίολος Ανεμοδούρης</span></p></div>`;

export function weatherSite(): Route[] {
  return [
    robots(ORIGIN),
    stylesheet(ORIGIN, { accent: '#1565a8', paper: '#eef6fd', font: 'sans' }),
    [`${ORIGIN}/`, () => page(FRAME, { title: 'Πρόγνωση', main: FORECAST })],
  ];
}
