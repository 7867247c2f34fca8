import { extname } from "node:path";
import type { Sources } from "../../../core/game.ts";
import { printable } from "../../../core/printable.ts";
import { atlasOf } from "../../../tools/map/atlas.ts";
import { mapAsDot } from "../../../tools/map/dot.ts";
import type { StoryGraph } from "../../../tools/map/graph.ts";
import { mapAsPage } from "../../../tools/map/page.ts";
import { storyGraph } from "../../../tools/map/story-graph.ts";
import { mapAsSvg } from "../../../tools/map/svg.ts";
import { UsageError } from "../../common/usage-error.ts";
import { EXIT } from "../exit.ts";
import { openGame } from "../open-game.ts";
import { proveInWorker } from "../prove/in-worker.ts";
import { webFile } from "../publish/web-files.ts";
import { sealedFile } from "../sealed-file.ts";

const FORMS = new Map<string, (graph: StoryGraph, sources: Sources) => string>([
  [".html", (graph, sources) => mapAsPage(atlasOf(graph, sources), webFile)],
  [".svg", mapAsSvg],
  [".dot", mapAsDot],
]);

export async function run(
  path: string,
  { out, time }: { readonly out: string; readonly time: number },
): Promise<number> {
  const render = FORMS.get(extname(out).toLowerCase());
  if (!render) throw new UsageError(`Cannot tell what kind of map "${out}" is. End its name in .html, .svg or .dot.`);
  const details = await openGame(path);
  if (!details) return EXIT.faults;
  const write = sealedFile(out, "map");
  const proved = await proveInWorker(path, { time });
  if (!proved) return EXIT.faults;
  const { proof, wins } = proved;
  const graph = storyGraph(details, proof, wins);
  write(render(graph, details.sources));
  const advice = proof.undecided?.cause === "time" ? "Give it longer with --time.\n" : "";
  process.stdout.write(printable(`Mapped ${details.game.name} in ${out}: ${graph.size}.\n${graph.summary}\n${advice}`));
  return EXIT.fine;
}
