import { wordsOf } from "../../../core/ink.ts";
import type { ReleaseHints } from "../../../tools/publish/drafts/hints.ts";

export const inkRelease: ReleaseHints = {
  isAuthorsLink: () => true,

  data({ modeData: { ink }, nodes, constants }, { linked }) {
    if (!ink) return {};
    const words = wordsOf(nodes, constants).normalize().toLowerCase();
    const speakers = ink.speakers.filter(([label]) => label.split(/ \(|\)$/).every((part) => words.includes(part)));
    const loops = Object.fromEntries(Object.entries(ink.loops).filter(([node]) => linked.has(Number(node))));
    return { ink: { ...ink, speakers, loops } };
  },

  assets: ({ modeData }) => (modeData.ink?.speakers ?? []).flatMap(([, { portrait, voice }]) => [portrait, voice]),
};
