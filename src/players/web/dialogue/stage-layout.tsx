import type { VNode } from "preact";
import { Cast } from "../stage/cast.tsx";
import { AsciiArt } from "../widgets/ascii-art.tsx";
import { useSession } from "../widgets/hooks.ts";
import { Notices } from "../widgets/notices.tsx";
import type { LayoutProps } from "./layout-props.ts";
import { Scroller, Speaker } from "./layouts.tsx";

const NOTICES_ON_STAGE = 5;

export function StageLayout({ scroller, text, notices, onward, responses }: LayoutProps): VNode {
  const { view, turn } = useSession();
  return (
    <>
      <Cast />
      <div class="easel row">
        <AsciiArt art={view.picture} />
      </div>
      <div class="text-box">
        <Speaker />
        <Scroller scroller={scroller}>{text}</Scroller>
        {onward}
      </div>
      {responses}
      <div class="notice-corner">
        <Notices key={turn} notices={notices} most={NOTICES_ON_STAGE} isAnnounced />
      </div>
    </>
  );
}
