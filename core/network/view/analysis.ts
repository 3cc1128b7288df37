import type { AnalysisSummary, Annotations } from '../../model/graph/annotations.ts';
import { type Filter, type Graph, isFiltered, type PersonId } from '../../model/graph/graph.ts';
import {
  type Counts,
  isTalkMeasure,
  MAX_DRAWN_PEOPLE,
  type MeasureName,
  measuresFor,
  type NetworkStructure,
  type Point,
  type Scene,
  type SceneRequest,
  sceneRequestSchema,
} from '../../model/graph/scene.ts';
import type { Timeline } from '../../model/graph/timeline.ts';
import type { Shown } from '../../model/graph/view.ts';
import type { Project } from '../../store/project.ts';
import { once } from '../collections.ts';
import type { Derivation } from '../derivation.ts';
import { pointOf } from '../layout/island.ts';
import { MAX_SIMULATED_PEOPLE } from '../layout/layout.ts';
import { affordableSources } from '../measures/betweenness.ts';
import { degreesOf } from '../measures/degree.ts';
import type { Scores } from '../measures/measure.ts';
import type { Shape } from '../measures/shape.ts';
import { TALK_MEASURES } from '../measures/talk.ts';
import type { Network } from '../network.ts';
import type { PostTest } from '../talk/kept-posts.ts';
import { timelineOf } from '../time/timeline.ts';
import { columnsOf, marksOf } from './annotate.ts';
import { CloseUp } from './close-up.ts';
import { type FilteredGraph, FilteredGraphs } from './filtered-graphs.ts';
import { type Focused, focusOn } from './focus.ts';
import { LayoutCache } from './layout-cache.ts';
import { measuredIn, sceneOf, scenePersonOf } from './scene.ts';
import type { Runner } from './tasks.ts';

const NOBODY: Shape = { order: 0, from: new Uint32Array(), to: new Uint32Array() };

interface Kept {
  derivation: Derivation;
  view: FilteredGraph;
  keepsPost: PostTest | null;
}

interface DrawnScene {
  scene: Scene;
  focused: Focused;
  scores: Scores;
}

/** The measures and the map of an open project. */
export class Analysis {
  readonly #network: Network;
  readonly #runner: Runner;
  readonly #layouts: LayoutCache;
  readonly #closeUp: CloseUp;
  readonly #views = new FilteredGraphs();
  readonly #scores = new WeakMap<Shape, Partial<Record<MeasureName, Scores>>>();
  readonly #timelines = new WeakMap<Graph, Promise<Timeline>>();
  readonly #closing = new AbortController();
  #overAllTime: { key: string; places: Map<PersonId | undefined, Point> } | undefined;
  /** An empty task, so that the first layout's thread starts while the graph is being derived. */
  readonly #startThread = once(() => this.#runner.run('components', NOBODY).catch(() => undefined));

  constructor(project: Project, network: Network, runner: Runner) {
    this.#network = network;
    this.#runner = {
      run: (name, input, signal) =>
        runner.run(name, input, AbortSignal.any([this.#closing.signal, ...(signal ? [signal] : [])])),
    };
    this.#layouts = new LayoutCache(project, this.#runner);
    this.#closeUp = new CloseUp(this.#runner);
  }

  /** The groups and measures of all that the filter keeps, and the look of those in focus, as on the screen. */
  async annotate(
    derivation: Derivation,
    { filter, focus, appearance }: Shown,
    signal?: AbortSignal,
  ): Promise<Annotations> {
    const kept = await this.#keep(derivation, filter, signal);
    const { view } = kept;
    const [components, ...scored] = await Promise.all([
      this.#runner.run('components', view.shape, signal),
      ...measuresFor(measuredIn(view).hasPosts).map(
        async (measure): Promise<[MeasureName, Scores]> => [measure, await this.#score(kept, measure, signal)],
      ),
    ]);
    const { scene, focused, scores } = await this.#draw(kept, { filter, focus, measure: appearance.measure }, signal);
    const isDrawnWhole = scene.people.length === focused.members.length;
    const people = isDrawnWhole ? scene.people : focused.members.map((one) => scenePersonOf(view, one, scores));
    return { marks: marksOf(people, scene, appearance), measures: columnsOf(view, components, scored) };
  }

  /** The people in a focus, drawn or not. */
  async membersOf(derivation: Derivation, { filter, focus }: Omit<Shown, 'appearance'>, signal?: AbortSignal) {
    const { view } = await this.#keep(derivation, filter, signal);
    return new Set(focusOn(view, focus, derivation).members.map((member) => view.people[member]?.id));
  }

  /** What a methods note says of the analysis. */
  async summary(derivation: Derivation, filter: Filter, signal?: AbortSignal): Promise<AnalysisSummary> {
    const { view } = await this.#keep(derivation, filter, signal);
    const { shape, links, layout } = view;
    const sources = affordableSources(links);
    return {
      ...measuredIn(view),
      groups: new Set(layout.groups.filter(Boolean)).size,
      modularity: await this.#runner.run('modularity', { shape, groups: layout.groups }, signal),
      sample: sources < links.order ? sources : null,
    };
  }

  /** Begins what any scene will need, while the screen that asks for one is still loading. */
  async prepare(): Promise<Derivation> {
    const [derivation] = await Promise.all([this.#network.recent(), this.#startThread()]);
    return derivation;
  }

  async counts(filter: Filter): Promise<Record<'all' | 'kept' | 'gone', Counts>> {
    const derivation = await this.#network.recent();
    const { graph } = derivation;
    const kept = await this.#network.filtering.of(derivation, filter);
    const count = ({ people, ties }: Graph) => ({ people: people.length, ties: ties.length });
    return { all: count(graph), kept: count(kept.graph), gone: count(graph.gone) };
  }

  /** Measures are taken on all that the filter keeps, whichever part of it is drawn. */
  async scene(request: SceneRequest, signal?: AbortSignal): Promise<Scene> {
    const kept = await this.#keep(await this.prepare(), request.filter, signal);
    const { scene } = await this.#draw(kept, request, signal);
    if (request.focus.kind === 'all' && !isFiltered(request.filter)) this.#layouts.keepOverview(scene);
    return scene;
  }

  /** For when a harvest ends: a large project's overview is then ready, now and at the next opening. */
  async drawAhead(derivation: Derivation): Promise<void> {
    if (derivation.graph.people.length <= MAX_DRAWN_PEOPLE || this.#closing.signal.aborted) return;
    const { scene } = await this.#draw(await this.#keep(derivation, {}), sceneRequestSchema.parse({}));
    this.#layouts.keepOverview(scene);
  }

  /** Every month, whatever the filter's period. The screen asks again after each write, mostly of the same graph. */
  async timeline(filter: Filter): Promise<Timeline> {
    const derivation = await this.#network.recent();
    const kept = await this.#network.filtering.of(derivation, { ...filter, period: undefined, undated: undefined });
    const timeline = this.#timelines.get(kept.graph) ?? timelineOf(derivation, kept);
    this.#timelines.set(kept.graph, timeline);
    return timeline;
  }

  async structure(filter: Filter, signal?: AbortSignal): Promise<NetworkStructure> {
    const { view } = await this.#keep(await this.prepare(), filter, signal);
    return this.#runner.run('structure', view.shape, signal);
  }

  async layOutAfresh(signal?: AbortSignal): Promise<void> {
    await this.#layouts.afresh(await this.#network.recent(), signal);
    this.#closeUp.forget();
    this.#overAllTime = undefined;
  }

  async close(): Promise<void> {
    this.#closing.abort();
    await this.#layouts.idle();
  }

  async #keep(derivation: Derivation, filter: Filter, signal?: AbortSignal): Promise<Kept> {
    const laidOut = await this.#layouts.of(derivation, filter, signal);
    const { graph, keepsPost } = await this.#network.filtering.of(derivation, filter);
    return { derivation, keepsPost, view: await this.#views.of(graph, laidOut) };
  }

  async #draw(kept: Kept, request: SceneRequest, signal?: AbortSignal): Promise<DrawnScene> {
    const { derivation, view } = kept;
    const focused = focusOn(view, request.focus, derivation);
    const scores = await this.#score(kept, request.measure, signal);
    const scene = await sceneOf(request, {
      view,
      focused,
      scores,
      place: async (drawn, lines) => {
        const isLarge = derivation.everybody.length > MAX_SIMULATED_PEOPLE;
        if (isLarge && !request.filter.period) return this.#closeUp.place(view, drawn, lines, signal);
        const places = isLarge ? await this.#placesOverAllTime(derivation, request, signal) : undefined;
        return drawn.map((person) => places?.get(view.people[person]?.id) ?? pointOf(view.layout, person));
      },
    });
    return { scene, focused, scores };
  }

  /** A close-up is laid out for no period, so that people stay in place as one moves. None if they are too many. */
  async #placesOverAllTime(derivation: Derivation, { filter, focus }: SceneRequest, signal?: AbortSignal) {
    const request = { filter: { ...filter, period: undefined, undated: undefined }, focus, measure: 'degree' } as const;
    const key = JSON.stringify([derivation.graph.revision, request]);
    if (this.#overAllTime?.key === key) return this.#overAllTime.places;
    const { graph } = await this.#network.filtering.of(derivation, request.filter);
    if (focus.kind === 'all' && graph.people.length > MAX_DRAWN_PEOPLE) return undefined;
    const { scene } = await this.#draw(await this.#keep(derivation, request.filter, signal), request, signal);
    const people = scene.people.length === scene.held.people ? scene.people : [];
    this.#overAllTime = { key, places: new Map(people.map(({ id, x, y }) => [id, { x, y }])) };
    return this.#overAllTime.places;
  }

  async #score({ derivation, view, keepsPost }: Kept, measure: MeasureName, signal?: AbortSignal): Promise<Scores> {
    const { shape, links } = view;
    // The view has the contacts already, and counting them is quicker than handing them to a thread.
    if (measure === 'degree') return degreesOf(links);
    const known = this.#scores.get(shape) ?? {};
    this.#scores.set(shape, known);
    known[measure] ??= isTalkMeasure(measure)
      ? await TALK_MEASURES[measure]({ graph: view, keepsPost, structure: derivation.structure })
      : await this.#runner.run('score', { shape, measure }, signal);
    return known[measure];
  }
}
