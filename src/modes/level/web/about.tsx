import type { VNode } from "preact";
import { nth } from "../../../core/lists.ts";
import { Button } from "../../../players/web/widgets/button.tsx";
import { useSession } from "../../../players/web/widgets/hooks.ts";
import { Modal } from "../../../players/web/widgets/modal.tsx";
import type { Block } from "../rules/level.ts";
import { levelsOf } from "../views/level-pack.ts";
import { KeyHints } from "./key-hints.tsx";
import { Still } from "./still.tsx";

const GROUND: Block = { kind: "ground" };
const ICE: Block = { kind: "ground", element: "ice" };
const FLAME: Block = { kind: "ground", element: "flame" };
const portal = (number: number): Block => ({ kind: "portal", number, facing: "up" });

/** Explains each element beside a picture of it, drawn from the game's own templates. */
export function About({ onClose }: { readonly onClose: () => void }): VNode {
  const { game } = useSession();
  const { words } = game;
  const level = { ...nth(levelsOf(game), 0), columns: 2, rows: 1 };
  const rows: [text: string, ...blocks: Block[]][] = [
    [words.aboutPlayer, GROUND, GROUND],
    [words.aboutGate, GROUND, { kind: "gate" }],
    [words.aboutIce, ICE, ICE],
    [words.aboutFlame, FLAME, FLAME],
    [words.aboutSwitch, { kind: "switch" }, { kind: "floating-switch" }],
    [words.aboutPortal, portal(10), portal(10)],
    [words.aboutConverter, portal(8), ICE],
    [words.aboutElfin, { kind: "ground", elfin: "ice" }, { kind: "ground", elfin: "flame" }],
  ];
  return (
    <Modal class="about-levels" label={words.about} onClose={onClose}>
      <header class="row">
        <h2>{words.about}</h2>
        <Button class="bare" icon="close" label={words.close} onClick={onClose} />
      </header>
      <ul class="elements">
        {rows.map(([text, ...blocks], index) => (
          <li key={text} class="row">
            <Still
              level={{ ...level, blocks }}
              scale={16}
              player={index === 0 ? [9, 1] : undefined}
              isInner={text === words.aboutConverter}
            />
            <p>{text}</p>
          </li>
        ))}
      </ul>
      <KeyHints />
    </Modal>
  );
}
