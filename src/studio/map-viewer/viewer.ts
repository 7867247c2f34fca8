import { nth } from "../../core/lists.ts";
import type { Atlas } from "../../tools/map/atlas.ts";
import type { Point, Size } from "../../tools/map/drawing.ts";
import { indexFindings } from "../../tools/map/findings.ts";
import { MapCamera } from "./camera.ts";
import { byId, type Child, fillSheet } from "./dom.ts";
import { type Address, MapScene, SKETCH_SCALE } from "./scene.ts";
import { type SearchMatch, searchOf } from "./search.ts";
import {
  detailsSheet,
  type MapControl,
  overviewSheet,
  resultsSheet,
  type StudioHooks,
  type Subject,
} from "./sheets.ts";

const [READING_SCALE, SMALLEST_READABLE] = [0.9, 0.6];

/** The viewer lets the reader look somewhere, open a box and search. */
export class Viewer implements MapControl {
  readonly camera: MapCamera;
  readonly studio: StudioHooks | undefined;
  readonly #sheet = byId("sheet");
  #atlas!: Atlas;
  #scene!: MapScene;
  #addresses!: Map<number, Address>;
  #findingsAt!: ReturnType<typeof indexFindings>;
  #search!: (query: string) => SearchMatch[];
  #matches: SearchMatch[] = [];
  #currentMatch = -1;
  #frameRequest = 0;

  constructor(atlas: Atlas, studio?: StudioHooks) {
    this.studio = studio;
    this.camera = new MapCamera(
      atlas.drawing,
      () => this.#uncovered(),
      () => this.redraw(),
    );
    this.show(atlas);
  }

  /** The camera stays where it is. */
  show(atlas: Atlas): void {
    this.#atlas = atlas;
    this.#scene = new MapScene(atlas);
    this.#findingsAt = indexFindings(atlas.findings);
    this.#search = searchOf(atlas.entries);
    this.#matches = [];
    this.#addresses = new Map();
    for (const [panel, { boxes }] of atlas.drawing.panels.entries()) {
      for (const [box, { shape, vertices }] of boxes.entries()) {
        if (shape !== "door") for (const vertex of vertices) this.#addresses.set(vertex, { panel, box });
      }
    }
    byId("world").setAttribute("lang", atlas.language);
    this.camera.map = atlas.drawing;
    this.#scene.show(this.camera);
  }

  /** Marks the vertices that a play has been through, and lights the last. */
  light(vertices: readonly number[]): void {
    this.#scene.light(vertices.flatMap((vertex) => this.#addresses.get(vertex) ?? []));
  }

  /** Moves only if the vertex is not wholly in view. */
  keepInView(vertex: number): void {
    const address = this.#addresses.get(vertex);
    const box = address && this.#scene.boxAt(address);
    if (box && !this.camera.shows(box)) this.camera.lookAt(box, this.camera.scale, 0.35);
  }

  /** Draws at most once a frame, however many events ask. */
  redraw(): void {
    cancelAnimationFrame(this.#frameRequest);
    this.#frameRequest = requestAnimationFrame(() => this.#scene.show(this.camera));
  }

  /** Shows the whole map if that can be read, and otherwise its first box. */
  showStart(): void {
    const address = this.#addresses.get(this.#atlas.start);
    if (!address || this.camera.scaleToFit(this.#atlas.drawing) >= SMALLEST_READABLE) this.camera.fit();
    else this.#enter(address);
  }

  look(vertex: number): void {
    const address = this.#addresses.get(vertex);
    this.#scene.select(address);
    if (address) this.camera.lookAt(this.#scene.boxAt(address), Math.max(this.camera.scale, READING_SCALE));
  }

  open(vertex: number): void {
    this.#choose(vertex);
    this.look(vertex);
  }

  tap(at: Point): void {
    const address = this.#scene.addressOf(this.camera.toMap(at));
    if (address && this.camera.scale < SKETCH_SCALE) this.#enter({ ...address, box: Math.max(address.box, 0) });
    else if (address && address.box >= 0) this.#tapBox(address);
    else this.#scene.select(undefined);
  }

  showOverview(): void {
    this.#fillSheet("overview", overviewSheet(this.#atlas, this));
  }

  closeSheet(): void {
    if (this.#sheet.contains(document.activeElement)) byId("stage").focus();
    this.#sheet.hidden = true;
  }

  search(query: string): void {
    const isBlank = query.trim() === "";
    this.#matches = isBlank ? [] : this.#search(query);
    this.#currentMatch = -1;
    if (isBlank) this.showOverview();
    else this.#fillSheet("matches", resultsSheet(this.#atlas, this.#matches, -1, this));
  }

  stepThroughMatches(step: 1 | -1): void {
    const count = this.#matches.length;
    if (count === 0) return;
    this.#currentMatch = (Math.max(this.#currentMatch + step, -1) + count) % count;
    this.#fillSheet("matches", resultsSheet(this.#atlas, this.#matches, this.#currentMatch, this));
    this.look(nth(this.#matches, this.#currentMatch).vertex);
  }

  /** Looks at a box with space below it, since a story runs downwards. */
  #enter(address: Address): void {
    this.camera.lookAt(this.#scene.boxAt(address), READING_SCALE, 0.18);
  }

  #tapBox(address: Address): void {
    const box = this.#scene.boxAt(address);
    const vertex = nth(box.vertices, 0);
    this.#choose(vertex);
    if (box.shape === "door") this.look(vertex);
    else {
      this.#scene.select(address);
      this.camera.reveal(box);
    }
  }

  #choose(vertex: number): void {
    this.showDetails(vertex);
    this.studio?.showSource(nth(this.#atlas.entries, vertex).where, true);
  }

  showDetails(current: number): void {
    const address = this.#addresses.get(current);
    if (!address) return;
    const { entries, drawing } = this.#atlas;
    const { vertices } = this.#scene.boxAt(address);
    const sources = entries.flatMap(({ arrows }, vertex) =>
      arrows.some(({ to }) => to === vertices[0]) ? vertex : [],
    );
    const { title } = nth(drawing.panels, address.panel);
    const details = { title, vertices, current, sources, findings: this.#findingsAt(vertices) };
    this.#fillSheet({ vertex: current }, detailsSheet(this.#atlas, details, this));
  }

  #fillSheet(subject: Subject, children: readonly Child[]): void {
    this.studio?.onSheet(subject);
    fillSheet(children);
  }

  /** The sheet lies along the right of a wide screen, and along the foot of a narrow one. */
  #uncovered(): Size {
    const { clientWidth: width, clientHeight: height, offsetLeft: stageLeft } = byId("stage");
    const { hidden, offsetLeft, offsetTop } = this.#sheet;
    if (hidden) return { width, height };
    return offsetLeft > 0 ? { width: offsetLeft - stageLeft, height } : { width, height: offsetTop };
  }
}
