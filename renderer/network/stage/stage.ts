import cytoscape, { type Core } from 'cytoscape';
import type { Palette } from '../../theme/palette.ts';
import { fitting, isWithin, projected, type Size, type Viewport } from '../picture/geometry.ts';
import type { Dot, Picture } from '../picture/picture.ts';
import { paintBulk } from './bulk.ts';
import { stylesheetOf, syncElements } from './elements.ts';
import { listen, type StageEvents } from './gestures.ts';
import { type Frame, type Highlight, paintOverlay, paintShores, penFor } from './paint.ts';

export interface Layers {
  under: HTMLCanvasElement;
  bulk: HTMLCanvasElement;
  graph: HTMLElement;
  over: HTMLCanvasElement;
  buttons: HTMLElement;
}

const GLIDE_MS = 400;
const CLOSEST_ZOOM = 4;

/** Cytoscape between two canvases: the tint of the groups under it, and labels and highlights over it. */
export class Stage {
  readonly #cy: Core;
  readonly #layers: Layers;
  readonly #isHeavy: boolean;
  #shown: { picture: Picture; palette: Palette } | undefined;
  #framed: readonly Dot[] = [];
  #pictureCount: number;
  #highlight: Highlight = { people: new Set(), tie: null, pointed: null };
  /** Until the analyst pans or zooms, the view follows the picture as it grows. */
  #isFollowing: boolean;

  /** A heavy stage does not animate, and paints its dots and lines itself. */
  constructor(layers: Layers, events: StageEvents, isHeavy: boolean, viewport: Viewport | null) {
    this.#layers = layers;
    this.#isHeavy = isHeavy;
    this.#isFollowing = viewport === null;
    // The count goes on where one stage follows another on the same canvas.
    this.#pictureCount = Number(layers.over.dataset.pictures ?? 0);
    this.#cy = cytoscape({
      container: layers.graph,
      layout: { name: 'preset', fit: false },
      autoungrabify: true,
      autounselectify: true,
      boxSelectionEnabled: true,
      maxZoom: CLOSEST_ZOOM,
      ...viewport,
    });
    this.#cy.on('render', () => this.#paint());
    this.#cy.on('resize', () => this.#isFollowing && this.#cy.stop(true).viewport(this.#fitting()));
    this.#cy.on('dragpan scrollzoom pinchzoom', () => {
      this.#isFollowing = false;
    });
    listen(this.#cy, events, () => this.#shown?.picture);
  }

  /** The view is fitted to `framed`. */
  show(picture: Picture, palette: Palette, framed: readonly Dot[]): void {
    this.#framed = framed;
    this.#pictureCount++;
    const isFirst = this.#shown === undefined;
    if (palette !== this.#shown?.palette) this.#cy.style(stylesheetOf(palette));
    this.#shown = { picture, palette };
    if (!this.#isHeavy) syncElements(this.#cy, picture, this.#glideMs);
    this.#cy.minZoom(Math.min(this.#cy.zoom(), this.#fitting().zoom / 2));
    if (this.#isFollowing) this.#moveTo(this.#fitting(), isFirst ? 0 : this.#glideMs);
    this.#cy.forceRender();
  }

  highlight(highlight: Highlight): void {
    this.#highlight = highlight;
    const frame = this.#frame();
    if (frame) paintOverlay(penFor(this.#layers.over, frame), frame, highlight);
  }

  /** Brings a dot into view, if it is outside. */
  reveal(id: string): void {
    const dot = this.#shown?.picture.dots.find((one) => one.id === id);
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
    return fitting(this.#framed, this.#size);
  }

  #moveTo(viewport: Viewport, duration: number): void {
    this.#cy.stop(true);
    if (duration > 0) this.#cy.animate(viewport, { duration, easing: 'ease-in-out' });
    else this.#cy.viewport(viewport);
  }

  #frame(): Frame | undefined {
    const viewport = { zoom: this.#cy.zoom(), pan: this.#cy.pan() };
    const project = (dot: Dot) =>
      projected(dot, viewport, this.#isHeavy ? dot : this.#cy.getElementById(dot.id).position());
    const { offsetLeft, offsetTop, offsetWidth: width, offsetHeight: height } = this.#layers.buttons;
    const covered = [{ x: offsetLeft + width / 2, y: offsetTop + height / 2, width, height }];
    return this.#shown && { ...this.#shown, ...this.#size, ...viewport, covered, project };
  }

  #paint(): void {
    const frame = this.#frame();
    if (!frame) return;
    const { under, bulk, over } = this.#layers;
    paintShores(penFor(under, frame), frame);
    if (this.#isHeavy) paintBulk(penFor(bulk, frame), frame);
    paintOverlay(penFor(over, frame), frame, this.#highlight);
    // For tests and benchmarks, which cannot see into a canvas.
    over.dataset.dots = String(frame.picture.dots.length);
    over.dataset.pictures = String(this.#pictureCount);
  }
}
