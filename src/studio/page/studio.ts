import type { Place } from "../../core/game.ts";
import type { Moment } from "../../engine/moment.ts";
import type { Retraced } from "../../tools/walkthrough/retrace.ts";
import { START } from "../../tools/walkthrough/steps.ts";
import { onClicks } from "../map-viewer/controls.ts";
import { button, byId, element, fillSheet } from "../map-viewer/dom.ts";
import type { StudioHooks } from "../map-viewer/sheets.ts";
import type { Preview } from "../preview/preview.ts";
import type { Status } from "../protocol.ts";
import type { Desk } from "./desk/desk.ts";
import type { Analyst, StudioHost } from "./host.ts";
import { cancelJump, jump } from "./jump.ts";
import { MapPane, type PlaceName } from "./map-pane.ts";
import { note } from "./note.ts";
import type { Panes } from "./panes.ts";
import { problemsSheet } from "./problems-sheet.ts";
import { ReplaySlider } from "./replay.ts";
import { StateSheet } from "./state-sheet.ts";
import { type Tab, Tabs } from "./tabs.ts";
import { verdictOn } from "./verdict.ts";
import { WalkthroughSheet } from "./walkthrough-sheet.ts";

const hasErrors = (status: Status | undefined): boolean => !!status && (status.errors > 0 || !!status.failure);

/** Keeps the game, the map and the sheet in step with the files and with each other. */
export class Studio {
  readonly #preview: Preview;
  readonly #replay: ReplaySlider;
  readonly #tabs = new Tabs((tab) => this.#open(tab));
  readonly #state = new StateSheet((slot, value) => this.#preview.change(slot, value));
  readonly #walkthrough: WalkthroughSheet;
  readonly #analyst: Analyst;
  readonly #desk: Desk;
  readonly #panes: Panes;
  #map: MapPane | undefined;
  #status: Status | undefined;
  readonly #taken: { draft?: string; chart?: string } = {};
  /** This passage is in the sheet. It follows play, until the author opens another. */
  #passage: PlaceName | undefined;
  #tabBeforeErrors: Tab | undefined;
  #followed: Moment | undefined;

  constructor(preview: Preview, { analyst, project }: StudioHost, desk: Desk, panes: Panes) {
    this.#preview = preview;
    this.#analyst = analyst;
    this.#desk = desk;
    this.#panes = panes;
    this.#walkthrough = new WalkthroughSheet(project, () => preview.recorder?.looseWalkthrough ?? "");
    this.#replay = new ReplaySlider(preview, () => panes.show("game"));
    panes.onShow = (pane) => pane === "atlas" && this.#map?.viewer.showStart();
    byId("search").addEventListener("focus", () => panes.show("atlas"));
    preview.onPlay = () => this.#followPlay();
    onClicks({
      restart: () => {
        cancelJump();
        preview.follow([START]);
      },
      undo: () => preview.session?.undo(),
      here: () => this.#lookHere(),
      phone: () => {
        byId("phone").ariaPressed = `${byId("screen").classList.toggle("phone")}`;
      },
      verdict: () => {
        panes.show("atlas");
        this.#open(hasErrors(this.#status) ? "problems" : "findings");
      },
    });
  }

  /** Without a status, the server has gone, and the game plays on. Returns whether all that it names has arrived. */
  async follow(status: Status | undefined): Promise<boolean> {
    const [before, taken] = [this.#status, this.#taken];
    if (status) {
      this.#status = status;
      if (status.draft !== taken.draft && (await this.#takeDraft())) taken.draft = status.draft;
      if (status.chart !== taken.chart && (await this.#takeChart())) taken.chart = status.chart;
      this.#showProblems(status, before);
    }
    const isInStep = !status || (status.draft === taken.draft && status.chart === taken.chart);
    const chart = this.#map?.chart;
    const { text, tone } = verdictOn(status, isInStep && chart?.draft === status?.draft ? chart?.atlas : undefined);
    Object.assign(byId("verdict"), { textContent: text, className: tone });
    return isInStep;
  }

  get #place(): Place | undefined {
    const { play } = this.#preview;
    return play?.game.places[play.game.nodes[play.moment.node]?.place ?? -1];
  }

  async #takeDraft(): Promise<boolean> {
    const release = await this.#analyst.draft();
    if (!release) return false;
    const retraced = this.#preview.load(release);
    byId("title").textContent = release.game.name;
    document.title = `${release.game.name} · Wend studio`;
    this.#noteWhatIsKept(retraced);
    return true;
  }

  #noteWhatIsKept({ lostPlace, warnings = [], isCut, replayed }: Retraced): void {
    const offer = replayed && button("act", () => this.#preview.follow(replayed), "Use that state");
    if (lostPlace !== undefined)
      note(`Play cannot go on at "${lostPlace}", so your choices were made again, as far as they still lead.`);
    else if (warnings.length > 0) note(warnings.join(" "), "plain", offer);
    else if (offer) note("Your state is kept, but the same choices would now give another.", "plain", offer);
    else if (isCut)
      note("Your place and state are kept, but your earlier moves no longer lead here, so undo stops short.");
  }

  async #takeChart(): Promise<boolean> {
    const chart = await this.#analyst.chart();
    if (!chart) return false;
    if (this.#map) this.#map.show(chart);
    else this.#map = new MapPane(chart, this.#hooks());
    const { size, findings } = chart.atlas;
    byId("size").textContent = size;
    this.#tabs.count("findings", findings.length, verdictOn(this.#status, chart.atlas).tone === "bad");
    this.#lightPlace();
    if (this.#tabs.current === "passage" || this.#tabs.current === "findings") this.#refill();
    else if (!this.#tabs.current) this.#map.viewer.search(byId<HTMLInputElement>("search").value);
    return true;
  }

  #showProblems(status: Status, before: Status | undefined): void {
    const tabs = this.#tabs;
    tabs.count("problems", status.errors + status.warnings, status.errors > 0);
    byId("no-game").hidden = status.draft !== undefined || !hasErrors(status);
    if (hasErrors(status) && !hasErrors(before)) {
      this.#tabBeforeErrors = tabs.current;
      this.#open("problems");
    } else if (tabs.current !== "problems") return;
    else if (hasErrors(before) && !hasErrors(status)) this.#open(this.#tabBeforeErrors ?? "passage");
    else if (
      JSON.stringify([status.diagnostics, status.failure]) !== JSON.stringify([before?.diagnostics, before?.failure])
    )
      this.#refill();
  }

  #hooks(): StudioHooks {
    const entryAt = (vertex: number): PlaceName | undefined => this.#map?.chart.atlas.entries[vertex];
    return {
      replay: (name, witness) => this.#replay.start(name, witness),
      witnessOf: (vertex) => this.#map?.witnessOf(vertex),
      jump: (place, node) =>
        jump(
          this.#analyst,
          { draft: this.#map?.chart.draft ?? "", place, node },
          entryAt(place)?.id ?? "",
          this.#replay,
        ),
      showSource: (where, isGlance) => this.#desk.showSource(where, isGlance),
      onSheet: (subject) => {
        if (typeof subject === "object") this.#passage = entryAt(subject.vertex);
        this.#tabs.mark(typeof subject === "object" ? "passage" : subject === "overview" ? "findings" : undefined);
        queueMicrotask(() => this.#markLine());
      },
    };
  }

  #followPlay(): void {
    const { play } = this.#preview;
    const before = this.#followed;
    if (!play || play.moment === before) return;
    this.#followed = play.moment;
    this.#replay.hideIfLeft();
    cancelJump();
    byId<HTMLButtonElement>("undo").disabled = !play.canUndo;
    byId("here").textContent = this.#place?.id ?? "";
    const tab = this.#tabs.current;
    if (tab === "state") this.#state.follow(play);
    if (tab === "walkthrough") this.#walkthrough.follow();
    if (play.moment.node === before?.node && play.frame.awaiting === "tick") return;
    this.#lightPlace();
    if (play.frame.at !== before?.frame.at || play.frame.mode !== before.frame.mode) {
      this.#passage = this.#place;
      if (tab === "passage") this.#open("passage");
    }
    this.#markLine()?.scrollIntoView({ block: "nearest" });
  }

  #lightPlace(): void {
    const [map, place] = [this.#map, this.#place];
    map?.light(place, this.#preview.recorder?.steps ?? []);
    const vertex = map?.vertexOf(place);
    if (vertex !== undefined) map?.viewer.keepInView(vertex);
  }

  #markLine(): Element | undefined {
    const isCurrent = this.#map?.chart.draft === this.#status?.draft;
    const node = isCurrent ? `${this.#preview.play?.moment.node}` : undefined;
    const lines = [...document.querySelectorAll<HTMLElement>(".jump")];
    return lines.filter((line) => line.classList.toggle("now", line.dataset.node === node))[0];
  }

  #lookHere(): void {
    this.#panes.show("atlas");
    const vertex = this.#map?.vertexOf(this.#place);
    if (vertex !== undefined) this.#map?.viewer.open(vertex);
  }

  #open(tab: Tab): void {
    const [map, { play }] = [this.#map, this.#preview];
    const vertex = map?.vertexOf(this.#passage) ?? map?.vertexOf(this.#place);
    this.#tabs.mark(tab);
    if (tab === "problems" && this.#status)
      fillSheet(problemsSheet(this.#status, (where) => this.#desk.showSource(where)));
    else if (tab === "findings" && map) map.viewer.showOverview();
    else if (tab === "passage" && vertex !== undefined) map?.viewer.showDetails(vertex);
    else if (tab === "state" && play) {
      this.#state.follow(play);
      fillSheet(this.#state.children);
    } else if (tab === "walkthrough" && play) {
      this.#walkthrough.follow();
      fillSheet(this.#walkthrough.children);
    } else
      fillSheet([element("p", "summary", map ? "Click a box on the map to read it." : "There is nothing here yet.")]);
  }

  /** Fills the same sheet afresh, and leaves it scrolled as it was. */
  #refill(): void {
    const content = byId("content");
    const { scrollTop } = content;
    if (this.#tabs.current) this.#open(this.#tabs.current);
    content.scrollTop = scrollTop;
  }
}
