import type { Direction } from "../../../core/direction.ts";
import type { GameData } from "../../../core/game.ts";
import type { ReleaseHints } from "../../../tools/publish/drafts/hints.ts";

const directionsIn = ({ nodes }: GameData): Direction[] =>
  nodes.flatMap((node) => (node.kind === "effects" && node.directions) || []);

export const novelRelease: ReleaseHints = {
  isAuthorsLink: () => true,

  data(game) {
    const { novel, ink } = game.modeData;
    if (!novel) return {};
    const directions = directionsIn(game);
    const named = (wanted: Direction["kind"]): unknown[] => directions.map(({ kind, id }) => kind === wanted && id);
    const speakers = [...game.characters.map(({ id }) => id), ...(ink?.speakers ?? []).map(([, { who }]) => who)];
    const [cast, shown] = [new Set([...named("show"), ...speakers]), new Set(named("illustration"))];
    const actors = novel.actors.filter(({ id }) => cast.has(id));
    return { novel: { ...novel, actors, illustrations: novel.illustrations.filter(({ id }) => shown.has(id)) } };
  },

  assets(game) {
    const { actors = [], illustrations = [], titleScreen } = game.modeData.novel ?? {};
    const directions = directionsIn(game);
    const shown = new Set(directions.map(({ kind, id }) => kind === "show" && id));
    return [
      titleScreen?.background,
      titleScreen?.music,
      ...directions.map(({ path }) => path),
      ...actors.map(({ id, portrait }) => (shown.has(id) ? portrait : undefined)),
      ...illustrations.map(({ picture }) => picture),
    ];
  },
};
