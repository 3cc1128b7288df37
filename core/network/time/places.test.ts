import { expect, test } from 'vitest';
import { sceneRequestSchema } from '../../model/graph/scene.ts';
import { MAX_SIMULATED_PEOPLE } from '../layout/layout.ts';
import { projectWith } from '../testing/projects.ts';
import { member, post, talkPage } from '../testing/talk.ts';
import { indexed } from '../view/indexed.ts';
import { analysisOf, listing } from '../view/testing/analyses.ts';

const [anna, vera, gina, dora] = ['Anna', 'Vera', 'Gina', 'Dora'].map((name) => member(name));
const FORUM_PAGE = talkPage(
  '/t/1',
  [
    post(anna, 'Which tyres?', '2023-01-01'),
    post(vera, 'Wide ones.', '2023-01-02', { quote: [anna] }),
    post(gina, 'Forty.', '2023-01-03'),
    post(vera, 'Still wide.', '2024-01-01', { mention: [dora] }),
    post(dora, 'Thanks.', '2024-01-02'),
  ],
  { opener: anna },
);
const CROWD = listing(
  'z',
  Array.from({ length: MAX_SIMULATED_PEOPLE }, (_, fan) => `z-${fan}`),
);

test.each([
  ['a small map', [FORUM_PAGE]],
  ['a close-up of a large one', [FORUM_PAGE, CROWD]],
])('on %s, no period moves anybody or changes their group', { timeout: 60_000 }, async (_, pages) => {
  const { project, network } = await projectWith(pages);
  const analysis = analysisOf(project, network);
  const focus = { kind: 'around', people: [anna.key], steps: 1 };
  const places = async (period) => {
    const { people } = await analysis.scene(sceneRequestSchema.parse({ filter: { period }, focus }));
    return Object.fromEntries(people.map(({ label, x, y, group }) => [label, [x, y, group]]));
  };
  const { Anna, Vera, Gina, Dora } = await places();
  expect(await places({ until: '2023' })).toEqual({ Anna, Vera, Gina });
  expect(await places({ from: '2024' })).toEqual({ Anna, Vera, Dora });
  expect(await places()).toEqual({ Anna, Vera, Gina, Dora });
});

test.each([{ period: { until: '2023' } }, { period: { from: '2024' }, undated: true }])(
  'the shape that comes with %j is that of its ties',
  async (filter) => {
    const { network } = await projectWith([FORUM_PAGE, listing('a', 'bc')]);
    const { graph } = await network.filtering.of(await network.current(), filter);
    expect(graph.shape).toEqual((await indexed(graph)).shape);
  },
);
