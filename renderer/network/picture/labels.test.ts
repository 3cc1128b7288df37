import fc from 'fast-check';
import { expect, test } from 'vitest';
import { inColumns } from '../../../core/network/layout/columns.ts';
import { fitting, projected } from './geometry.ts';
import { overlap, placeLabels } from './labels.ts';

const SHEET = { width: 600, height: 400, hulls: [], hullMargin: 0, widthOf: (text) => 6 * text.length };
const dotAt = ([x, y], index) => ({ x, y, radius: 5, label: `Person ${index}` });

test('labels never overlap or leave the sheet, and the first dot always has one', () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(600), fc.nat(400)), { maxLength: 80, size: 'max' }), (points) => {
      const labels = placeLabels({ ...SHEET, dots: [[300, 200], ...points].map(dotAt) });
      expect(labels[0].text).toBe('Person 0');
      expect(labels.filter((one) => labels.some((other) => other !== one && overlap(one, other)))).toEqual([]);
      expect(labels.filter(({ x, width }) => x < width / 2 || x + width / 2 > SHEET.width)).toEqual([]);
    }),
    { seed: 1, numRuns: 30 },
  );
});

test('a long name is cut between characters', () => {
  const [{ text }] = placeLabels({ ...SHEET, dots: [{ x: 300, y: 200, radius: 5, label: '🙂'.repeat(500) }] });
  expect(text).toBe(`${'🙂'.repeat(29)}…`);
});

test('in a crowd of groups, only those with a colour are labelled', () => {
  const points = Array.from({ length: 200 }, (_, index) => [100 + 300 * (index % 5), 30 + 20 * Math.floor(index / 5)]);
  const dots = points.map((point, index) => ({ ...dotAt(point, index), person: null, label: String(index) }));
  const labels = placeLabels({ ...SHEET, width: 1400, height: 850, dots });
  expect(labels.map(({ text }) => text).join('')).toBe('0123456789');
});

test.each([2, 7, 13, 40])('all %i people of a path have their long names', (length) => {
  const sheet = { ...SHEET, width: 900, height: 560 };
  const points = inColumns([Array.from({ length }, (_, person) => person)]);
  const dots = [...points].map(([person, point]) => ({
    ...point,
    radius: 9,
    label: `Κωνσταντίνα Παπαδοπούλου ${person}`,
  }));
  const viewport = fitting(dots, sheet);
  expect(placeLabels({ ...sheet, dots: dots.map((dot) => projected(dot, viewport)) })).toHaveLength(length);
});

test('a label keeps clear of the buttons', () => {
  const buttons = { x: 580, y: 340, width: 30, height: 120 };
  const [label] = placeLabels({ ...SHEET, covered: [buttons], dots: [dotAt([555, 340], 0)] });
  expect(overlap(label, buttons)).toBe(false);
});
