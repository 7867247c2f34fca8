import { button, byId, element } from "../map-viewer/dom.ts";

interface Offer {
  readonly label: string;
  readonly take: () => void;
}

/** The line under the game, which answers what the author has just done. */
export function note(text = "", tone: "plain" | "bad" = "plain", offer?: Offer): void {
  const line = byId("note");
  line.className = tone;
  line.replaceChildren(element("span", "", text), ...(offer ? [button("act", offer.take, offer.label)] : []));
}
