import cytoscape, { type Core, type EventObject } from 'cytoscape';
import type { Palette } from '../../theme/palette.ts';
import { fitting, isWithin, projected, type Size, type Viewport } from '../picture/geometry.ts';
import type { Dot, Picture, Point, Stroke } from '../picture/picture.ts';
import { stylesheetOf, syncElements } from './elements.ts';
import { type Frame, type Highlight, paintOverlay, paintShores, penFor } from './paint.ts';

export interface Layers {
  under: HTMLCanvasElement;
  graph: HTMLElement;
  over: HTMLCanvasElement;
}

export interface StageEvents {
  /** Null for the background. `isAdding` while Shift, Ctrl or ⌘ is held. */
  onTap(target: Dot | Stroke | null, isAdding: boolean): void;
  onDoubleTap(dot: Dot): void;
  onBox(dots: Dot[]): void;
  onPoint(id: string | null): void;
}

const GLIDE_MS = 400;
const CLOSEST_ZOOM = 4;

/** Cytoscape between two canvases: the tint of the groups under it, and labels and highlights over it. */
export class Stage {
  readonly #cy: Core;
  readonly #layers: Layers;
  readonly #isHeavy: boolean;
  #shown: { picture: Picture; palette: Palette } | undefined;
  #highlight: Highlight = { people: new Set(), tie: null, pointed: null };
  /** Until the analyst pans or zooms, the view follows the picture as it grows. */
  #isFollowing: boolean;

  /** A heavy stage does not animate, and pans a snapshot of itself. */
  constructor(layers: Layers, events: StageEvents, isHeavy: boolean, viewport: Viewport | null) {
    this.#layers = layers;
    this.#isHeavy = isHeavy;
    this.#isFollowing = viewport === null;
    this.#cy = cytoscape({
      container: layers.graph,
      layout: { name: 'preset', fit: false },
      autoungrabify: true,
      autounselectify: true,
      boxSelectionEnabled: true,
      textureOnViewport: isHeavy,
      maxZoom: CLOSEST_ZOOM,
      ...viewport,
    });
    this.#cy.on('render', () => this.#paint());
    this.#cy.on('resize', () => this.#isFollowing && this.#cy.stop(true).viewport(this.#fitting()));
    this.#cy.on('dragpan scrollzoom pinchzoom', () => {
      this.#isFollowing = false;
    });
    this.#listen(events);
  }

  show(picture: Picture, palette: Palette): void {
    const isFirst = this.#shown === undefined;
    if (palette !== this.#shown?.palette) this.#cy.style(stylesheetOf(palette));
    this.#shown = { picture, palette };
    syncElements(this.#cy, picture, this.#glideMs);
    this.#cy.minZoom(Math.min(this.#cy.zoom(), this.#fitting().zoom / 2));
    if (this.#isFollowing) this.#moveTo(this.#fitting(), isFirst ? 0 : this.#glideMs);
    this.#cy.forceRender();
  }

  highlight(highlight: Highlight): void {
    this.#highlight = highlight;
    this.#paint();
  }

  /** Brings a dot into view, if it is outside. */
  reveal(id: string): void {
    const dot = this.#dot(id);
    const zoom = this.#cy.zoom();
    const { width, height } = this.#size;
    if (!dot || this.#isFollowing || isWithin(projected(dot, { zoom, pan: this.#cy.pan() }), this.#size)) return;
    this.#moveTo({ zoom, pan: { x: width / 2 - zoom * dot.x, y: height / 2 - zoom * dot.y } }, this.#glideMs);
  }

  fit(): void {
    this.#isFollowing = true;
    this.#moveTo(this.#fitting(), this.#glideMs);
  }

  zoomBy(factor: number): void {
    const { width, height } = this.#size;
    this.#isFollowing = false;
    this.#cy.stop(true).zoom({ level: this.#cy.zoom() * factor, renderedPosition: { x: width / 2, y: height / 2 } });
  }

  /** Without panning, a drag draws a box. */
  setBoxing(isBoxing: boolean): void {
    this.#cy.userPanningEnabled(!isBoxing);
  }

  /** Returns the viewport, if the analyst chose it. */
  destroy(): Viewport | null {
    const viewport = this.#isFollowing ? null : { zoom: this.#cy.zoom(), pan: { ...this.#cy.pan() } };
    this.#cy.destroy();
    return viewport;
  }

  get #size(): Size {
    return { width: this.#cy.width(), height: this.#cy.height() };
  }

  get #glideMs(): number {
    return this.#isHeavy || matchMedia('(prefers-reduced-motion: reduce)').matches ? 0 : GLIDE_MS;
  }

  #fitting(): Viewport {
    return fitting(this.#shown?.picture.dots ?? [], this.#size);
  }

  #moveTo(viewport: Viewport, duration: number): void {
    this.#cy.stop(true);
    if (duration > 0) this.#cy.animate(viewport, { duration, easing: 'ease-in-out' });
    else this.#cy.viewport(viewport);
  }

  #dot(id: string): Dot | undefined {
    return this.#shown?.picture.dots.find((dot) => dot.id === id);
  }

  #listen({ onTap, onDoubleTap, onBox, onPoint }: StageEvents): void {
    const cy = this.#cy;
    const idOf = ({ target }: EventObject): string => (target === cy ? '' : target.id());
    let corner: Point = { x: 0, y: 0 };
    cy.on('tap', (event) => {
      const { shiftKey, ctrlKey, metaKey } = event.originalEvent;
      const target = this.#dot(idOf(event)) ?? this.#shown?.picture.strokes.find(({ id }) => id === idOf(event));
      onTap(target ?? null, shiftKey || ctrlKey || metaKey);
    });
    cy.on('dbltap', 'node', (event) => {
      const dot = this.#dot(idOf(event));
      if (dot) onDoubleTap(dot);
    });
    cy.on('mouseover', 'node', (event) => onPoint(idOf(event)));
    cy.on('mouseout', 'node', () => onPoint(null));
    cy.on('tapstart', ({ position }) => {
      corner = { ...position };
    });
    cy.on('boxend', ({ position }) => {
      const isBetween = (dot: Dot, axis: keyof Point) => (dot[axis] - corner[axis]) * (dot[axis] - position[axis]) <= 0;
      onBox(this.#shown?.picture.dots.filter((dot) => isBetween(dot, 'x') && isBetween(dot, 'y')) ?? []);
    });
  }

  #paint(): void {
    if (!this.#shown) return;
    const viewport = { zoom: this.#cy.zoom(), pan: this.#cy.pan() };
    const project = (dot: Dot) => projected(dot, viewport, this.#cy.getElementById(dot.id).position());
    const frame: Frame = { ...this.#shown, ...this.#size, zoom: viewport.zoom, project };
    paintShores(penFor(this.#layers.under, frame), frame);
    paintOverlay(penFor(this.#layers.over, frame), frame, this.#highlight);
    // For tests and benchmarks, which cannot see into a canvas.
    this.#layers.over.dataset.dots = String(frame.picture.dots.length);
  }
}
