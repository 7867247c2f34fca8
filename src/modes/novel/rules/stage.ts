import type { Direction } from "../../../core/direction.ts";
import type { Line } from "../../../core/frame.ts";
import { isLine } from "../../../core/nodes.ts";
import type { Run } from "../../../core/run.ts";
import { type Figure, novelIn, type Stage, stageFrom } from "../../../core/stage.ts";
import { NODE_SLOT, SCENE_SLOT } from "../../../core/state.ts";
import { currentNode } from "../../../engine/step.ts";

/** More than this do not walk on by themselves, since a phone has space for no more. */
const MOST_UNDIRECTED = 3;

export const stageOf = (run: Run): Stage => stageFrom(run.heap.get(run.get(novelIn(run.game).stageSlot)));

/** Follows the directions on the way to a line, and then brings on whoever speaks it. */
export function restage(run: Run, directions: readonly Direction[] = [], said?: Line): void {
  const { game } = run;
  const { stageSlot, actors } = novelIn(game);
  const [node, scene] = [currentNode(run), game.scenes[run.get(SCENE_SLOT)]];
  const before = stageOf(run);
  const stage = before.scene === scene?.id ? before : { scene: scene?.id, figures: [], ambient: scene?.ambient };
  const defaultOf = (id: string): string | undefined => actors.find((actor) => actor.id === id)?.portrait;
  const onStage = (wanted?: string): Figure | undefined => stage.figures.find(({ id }) => id === wanted);
  const speakerAt = (index: number): string | undefined => {
    const line = game.nodes[index];
    return line && isLine(line) ? game.characters[line.speaker ?? -1]?.id : undefined;
  };

  // The stitches of one knot are one conversation.
  const place = game.places[node.place];
  const here = place?.kind === "dialogue" ? place.id : (place?.id.split(".")[0] ?? "");
  stage.figures = stage.figures.filter((figure) => {
    if (figure.guestOf === undefined || figure.guestOf === here || place?.kind === "function") return true;
    figure.guestOf = here;
    return place?.stops.some((stop) => speakerAt(stop) === figure.id);
  });

  for (const { kind, id, path, x } of directions) {
    if (kind === "illustration") stage.illustration = id;
    if (kind === "ambient") stage.ambient = path;
    if (kind === "hide") stage.figures = stage.figures.filter((figure) => id !== undefined && figure.id !== id);
    if (id === undefined || kind === "illustration") continue;
    stage.hidden = [...(stage.hidden ?? []).filter((each) => each !== id), ...(kind === "hide" ? [id] : [])];
    if (kind !== "show") continue;
    const figure = onStage(id) ?? { id, portrait: defaultOf(id) };
    if (!onStage(id)) stage.figures.push(figure);
    Object.assign(figure, { x: x ?? figure.x, guestOf: undefined }, path && { portrait: path, usual: path });
  }

  const who = said?.who ?? speakerAt(run.get(NODE_SLOT));
  const portrait = said?.portrait ?? (isLine(node) ? node.portrait : undefined);
  if (who !== undefined && portrait && !stage.hidden?.includes(who)) {
    if (!onStage(who)) {
      const first = stage.figures.findIndex(({ guestOf }) => guestOf !== undefined);
      const isFull = stage.figures.length >= MOST_UNDIRECTED && first >= 0;
      if (isFull) stage.figures.splice(first, 1);
      stage.figures.push({ id: who, guestOf: here });
    }
    const figure = onStage(who) as Figure;
    figure.portrait = (portrait === defaultOf(who) && figure.usual) || portrait;
  }
  const held = run.heap.intern(JSON.stringify(stage));
  if (held !== run.get(stageSlot)) run.set(stageSlot, held);
}
