import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { HtmlPage } from '../html/page.ts';
import { StepBudget } from './budget.ts';
import { joinGroups } from './groups.ts';
import { scoreOf } from './ranking.ts';
import { findRegions, regionOf } from './regions.ts';
import { tableOf } from './table.ts';
import { leavesOf } from './tag-tree.ts';
import { tagTreeOf } from './tree-builder.ts';
import { DEFAULT_SIMILARITY, TreeMatcher } from './tree-matching.ts';
import { Zones } from './zones.ts';

const SEEDED = { seed: 5, numRuns: 150 };
const treeOf = (markup) => tagTreeOf(new HtmlPage('https://a.example/', markup), new StepBudget());
const matcherOf = (threshold = DEFAULT_SIMILARITY) => new TreeMatcher(threshold, new StepBudget());
const times = (count, draw) => Array.from({ length: count }, (_, at) => draw(at + 1)).join('');
const link = (text, id = text) => `<a href="/item/${id}">${text}</a>`;
const rowsOf = (tree, region) => {
  const { columns } = tableOf(tree, region, new StepBudget());
  return region.records.map((_, row) => columns.map(({ cells }) => cells[row]?.text ?? '-').join(' '));
};

/** A page's tables, the best first. */
function tablesOf(markup, threshold?) {
  const [tree, matcher] = [treeOf(markup), matcherOf(threshold)];
  const zones = new Zones(tree);
  const score = (region) => scoreOf(tree, region, zones.of(region.parent));
  return joinGroups(tree, findRegions(tree, matcher), matcher, () => true)
    .sort((a, b) => score(b) - score(a))
    .map((region) => ({ layout: region.layout, rows: rowsOf(tree, region) }));
}

/** The body's children, taken as records whether or not they are alike. */
function asRecords(markup) {
  const tree = treeOf(markup);
  const records = tree.root.children.map((node) => [node]);
  return { tree, region: regionOf(tree.root, { layout: 'list', records, header: null }, null) };
}

const { node: anyMarkup } = fc.letrec((tie) => ({
  node: fc.oneof({ maxDepth: 3 }, fc.constantFrom('<span>x</span>', '<img>', link('y')), tie('branch')),
  branch: fc
    .tuple(fc.constantFrom('div', 'section', 'ul'), fc.array(tie('node'), { minLength: 1, maxLength: 4 }))
    .map(([tag, children]) => `<${tag}>${children.join('')}</${tag}>`),
}));

describe('simple tree matching', () => {
  const matchOf = (markup) => {
    const [one, other] = treeOf(markup).root.children.map(({ shape }) => shape);
    return { count: matcherOf().match(one, other), similarity: matcherOf().similarity(one, other), one, other };
  };

  test.each([
    ['other roots match in nothing', '<div><img></div><p><img></p>', 0],
    ['a missing child costs only itself', '<div><img><p>a</p><h2>b</h2></div><div><img><h2>b</h2></div>', 4],
    ['pairs never cross', '<div><img><p>a</p></div><div><p>a</p><img></div>', 3],
    ['no level is skipped', '<div><p><img></p></div><div><img></div>', 1],
  ])('%s', (_, markup, count) => expect(matchOf(markup).count).toBe(count));

  test('similarity is the count over the mean size', () => {
    expect(matchOf('<div><img><p>a</p><h2>b</h2></div><div><img><h2>b</h2></div>').similarity).toBe(4 / 5);
  });

  test('is symmetric, and never larger than the smaller tree', () => {
    const property = fc.property(anyMarkup, anyMarkup, (a, b) => {
      const { count, one, other } = matchOf(`<main>${a}</main><main>${b}</main>`);
      expect(matcherOf().match(other, one)).toBe(count);
      expect(count).toBeLessThanOrEqual(Math.min(one.size, other.size));
    });
    fc.assert(property, SEEDED);
  });
});

describe('regions and records', () => {
  const cell = (n) => `<td>${link(`n${n}`, n)}<p>d${n}</p></td>`;
  const card = (n) => `<li>${link(`n${n}`, n)}<p>d${n}</p></li>`;
  const rows = (count) => Array.from({ length: count }, (_, at) => `n${at + 1} d${at + 1}`);
  const names = (...ns) => `<tr>${ns.map((n) => `<td>${link(`n${n}`, n)}</td>`).join('')}</tr>`;
  const notes = (...ns) => `<tr>${ns.map((n) => `<td>d${n}</td>`).join('')}</tr>`;

  test.each([
    ['one element each', `<ul>${times(4, card)}</ul>`, 'list', 4],
    ['two siblings each', `<dl>${times(4, (n) => `<dt>${link(`n${n}`, n)}</dt><dd>d${n}</dd>`)}</dl>`, 'list', 4],
    ['across an advertisement', `<ul>${card(1)}${card(2)}<div><img></div>${card(3)}${card(4)}</ul>`, 'list', 4],
    ['a grid with a short last row', `<table><tr>${times(3, cell)}</tr><tr>${cell(4)}</tr></table>`, 'grid', 4],
    ['names above notes', `<table>${names(1, 2)}${notes(1, 2)}${names(3, 4)}${notes(3, 4)}</table>`, 'spread', 4],
    ['groups, one of them of one', `<h2>A</h2><ul>${times(4, card)}</ul><h2>B</h2><ul>${card(5)}</ul>`, 'groups', 5],
    [
      'under a row of headings',
      `<table><tr><th>A</th><th>B</th></tr>${times(3, (n) => `<tr><td>${link(`n${n}`, n)}</td><td>d${n}</td></tr>`)}</table>`,
      'list',
      3,
    ],
  ])('%s', (_, markup, layout, count) => expect(tablesOf(markup)[0]).toEqual({ layout, rows: rows(count) }));

  test('records of one link each', () => {
    expect(tablesOf(`<ul>${times(3, (n) => `<li>${link(`n${n}`)}</li>`)}</ul>`)[0].rows).toEqual(['n1', 'n2', 'n3']);
  });

  test('neither a longer menu nor the columns of a layout come before the list', () => {
    const menu = `<nav><ul>${times(20, (n) => `<li><a href="/m${n}">Section ${n}</a></li>`)}</ul></nav>`;
    const columns = `<div class="col"><h2>A</h2><ul>${times(6, card)}</ul></div><div class="col"><h2>B</h2><ul><li>x</li></ul></div>`;
    expect(tablesOf(menu + columns)[0].rows).toEqual(rows(6));
  });

  test('the threshold decides how alike records must be', () => {
    const markup = `<div>${link('a')}<p>1</p></div><div>${link('b')}<p>2</p><img></div>`;
    expect(tablesOf(markup)[0].rows).toEqual(['a 1 -', 'b 2 ']);
    expect(tablesOf(markup, 0.95)).toEqual([]);
  });
});

describe('partial tree alignment', () => {
  const aligned = (...records) => {
    const parts = (record) => [...record].map((letter) => `<x-${letter}>${letter}</x-${letter}>`).join('');
    const { tree, region } = asRecords(records.map((record) => `<div>${parts(record)}</div>`).join(''));
    return rowsOf(tree, region).map((row) => row.replaceAll(' ', ''));
  };

  test('a run is inserted between neighbours that are adjacent in the seed, or at an end', () => {
    expect(aligned('abef', 'bcde')).toEqual(['ab--ef', '-bcde-']);
    expect(aligned('abc', 'cd')).toEqual(['abc-', '--cd']);
  });

  test('a record whose place is open waits until the seed has grown', () => {
    // Only the third record shows that `x` comes before `b`.
    expect(aligned('abcd', 'axc', 'axb')).toEqual(['a-bcd', 'ax-c-', 'axb--']);
  });

  test('what stays open gets columns of its own', () => {
    expect(aligned('abcd', 'axc')).toEqual(['ab-cd', 'a-xc-']);
  });

  test('loses no cell and keeps their order, however unlike the records', () => {
    const property = fc.property(fc.array(anyMarkup, { minLength: 2, maxLength: 6 }), (records) => {
      const { tree, region } = asRecords(records.map((record) => `<main>${record}</main>`).join(''));
      const { columns } = tableOf(tree, region, new StepBudget());
      for (const [row, record] of region.records.entries()) {
        const starts = columns.flatMap(({ cells }) => cells[row]?.start ?? []);
        expect(starts).toEqual(leavesOf(tree, record).map(({ start }) => start));
      }
    });
    fc.assert(property, SEEDED);
  });

  test('the records of any region that is found share no leaf', () => {
    const property = fc.property(fc.array(anyMarkup, { maxLength: 8 }), (parts) => {
      const [tree, matcher] = [treeOf(parts.join('')), matcherOf()];
      for (const { records } of joinGroups(tree, findRegions(tree, matcher), matcher, () => true)) {
        const leaves = leavesOf(tree, records.flat());
        expect(new Set(leaves).size).toBe(leaves.length);
      }
    });
    fc.assert(property, SEEDED);
  });
});

test('the steps of work grow in proportion to a list', () => {
  const stepsFor = (count) => {
    let steps = 0;
    const budget = {
      spend: (some) => {
        steps += some;
      },
    };
    const markup = times(
      count,
      (n) => `<div>${link(n)}${n % 2 ? '<p>a</p>' : ''}${n % 3 ? '<img>' : ''}<time>1</time></div>`,
    );
    const tree = tagTreeOf(new HtmlPage('https://a.example/', markup), budget);
    const [region] = findRegions(tree, new TreeMatcher(DEFAULT_SIMILARITY, budget));
    expect(tableOf(tree, region, budget).slots).toHaveLength(count);
    return steps;
  };
  expect(stepsFor(1_000) / stepsFor(100)).toBeLessThan(10.5);
});
