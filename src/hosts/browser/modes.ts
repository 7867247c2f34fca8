import type { Mode } from "../../core/mode.ts";
import { fightWeb } from "../../modes/fight/web/index.ts";
import { ink } from "../../modes/ink/rules/mode.ts";
import { levelWeb } from "../../modes/level/web/index.tsx";
import { novel } from "../../modes/novel/rules/mode.ts";
import { roomWeb } from "../../modes/room/web/index.ts";
import { survivalWeb } from "../../modes/survival/web/index.tsx";

/** The full runtime and the studio's preview have all of these. */
export const WEB_MODES: readonly Mode[] = [roomWeb, survivalWeb, levelWeb, fightWeb, ink, novel];
