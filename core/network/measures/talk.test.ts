import { expect, test } from 'vitest';
import { sceneRequestSchema } from '../../model/graph/scene.ts';
import { projectWith } from '../testing/projects.ts';
import { member, post, talkPage } from '../testing/talk.ts';
import { analysisOf } from '../view/testing/analyses.ts';

const [anna, vera, nina] = ['Anna', 'Vera', 'Nina'].map((name) => member(name));
const PAGES = [
  talkPage(
    '/t/1',
    [
      post(anna, 'Tyres?', '2024-01-01'),
      post(vera, 'Wide.', '2024-01-02'),
      post(vera, 'Or not.', '2024-06-02', { quote: [anna] }),
    ],
    { opener: anna },
  ),
  talkPage(
    '/t/2',
    [
      post(nina, 'Hello all', '2024-06-01'),
      post(anna, 'Welcome!', '2024-07-01'),
      post(vera, 'Late hello', '2024-07-02'),
    ],
    { opener: nina },
  ),
  talkPage('/t/3', [post(anna, 'A ride?', '2024-09-01'), post(nina, 'Yes', '2024-09-02')], { opener: anna }),
];

test('the questions that talk allows are answered within the filter', async () => {
  const { project, network } = await projectWith(PAGES);
  const analysis = analysisOf(project, network);
  const top = async (measure, filter = {}) => {
    const { ranking } = await analysis.scene(sceneRequestSchema.parse({ measure, filter }));
    return ranking.top.map(({ label, value }) => `${label} ${value}`).join(', ');
  };
  expect(await top('discussions_started')).toBe('Anna 2, Nina 1');
  expect(await top('discussions_started', { period: { from: '2024-06', until: '2024-07' } })).toBe('Nina 1');
  expect(await top('answers_given')).toBe('Vera 4, Anna 1, Nina 1');
  expect(await top('answers_given', { kinds: ['quote'] })).toBe('Vera 1');
  expect(await top('answers_received')).toBe('Anna 4, Nina 2');
  // Vera answered Anna while new herself, and Nina a day too late.
  expect(await top('newcomers_answered')).toBe('Anna 1');
  expect(await top('newcomers_answered', { period: { from: '2024-08' } })).toBe('');
  expect(await top('returned')).toBe('Anna 1, Nina 1');
  expect(await top('degree', { returned: true })).toBe('Anna 1, Nina 1');
});
