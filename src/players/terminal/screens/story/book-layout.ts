import { clamp } from "../../../../core/state.ts";
import type { Words } from "../../../../core/words/words.ts";
import type { Moment } from "../../../../engine/moment.ts";
import type { Canvas } from "../../drawing/canvas.ts";
import { centred, inset, type Rect, splitColumns, splitRows } from "../../drawing/rect.ts";
import { theme } from "../../drawing/theme.ts";
import { artFits, drawArt, trimArt } from "../../pictures/ascii-art.ts";
import { truncate } from "../../text/glyphs.ts";
import { BLANK, centredParagraph, type Line, span, spread } from "../../text/line.ts";
import { noticeLines, noticesOf } from "../../widgets/notices.ts";
import { FADED, transcriptLines } from "../../widgets/transcript.ts";
import type { Context } from "../context.ts";
import { promptOf, type ShownLine } from "./layout.ts";

const PAGE_WIDTH = 72;
/** ASCII art leaves at least this many rows to the words. */
const ROWS_UNDER_ART = 9;
/** Notices and choices leave at least this many rows to a passage that needs them. */
const LEAST_TEXT_ROWS = 4;
/** Art that is too tall to stand above the words stands beside them, if it leaves them this many columns. */
const COLUMNS_BESIDE_ART = 40;
const MARGIN = 2;

/**
 * Lays out a page of a book. Lines gather down it, and when one does not fit the page is turned, so no text ever moves.
 * The function that it gives draws the page, and returns whether part of the ASCII art was left out.
 */
export function bookLayout({
  play,
  progress,
  words,
}: Context): (canvas: Canvas, area: Rect, showing: ShownLine) => boolean {
  const pictures = new Set(play.game.nodes.map((node) => ("picture" in node ? node.picture : undefined)));
  // Every picture gets the height of the tallest, so that the text under them starts on the same row.
  const tallestArt = [...pictures].reduce((most, picture) => Math.max(most, trimArt(picture).rows.length), 0);
  // These are the lines on the page. An index into the backlog would slip when that forgets its start.
  let moments: Moment[] = [];

  const earlierLines = (width: number, height: number): Line[] => {
    const { moment } = play;
    const place = moments.indexOf(moment);
    if (place >= 0) moments.length = place + 1;
    else if (progress.isRereading) moments = [moment];
    else moments.push(moment);
    const lines = play.backlog.slice(-moments.length, -1).flatMap((entry) => transcriptLines(entry, width, FADED));
    if (lines.length <= height) return lines;
    moments = [moment];
    return [];
  };

  return (canvas, area, showing) => {
    const { view, pager, art } = showing;
    const [frame, below] = divide(area, showing, tallestArt);
    drawArt(canvas, frame, art);
    // The last row is kept for the prompt.
    const [body, foot] = splitRows(below, below.height - (below.height >= 4 ? 1 : 0));
    const page = centred(
      inset(splitRows(body, body.height >= 7 ? 1 : 0)[1], area.width >= 40 ? MARGIN : 0, 0),
      PAGE_WIDTH,
    );
    const { width, height } = page;

    const speaker = view.speaker && height > 2 ? [[span(truncate(view.speaker, width), theme.accent)]] : [];
    const needed = pager.measure(width);
    const space = height - speaker.length;
    const keptForText = clamp(Math.floor(space / 3), 1, Math.min(needed, LEAST_TEXT_ROWS));
    const after = afterText(words, showing, width, space - keptForText);
    const textRows = pageHeight(needed, space, clamp(space - after.length, 1, needed));
    const text = pager.read(width, textRows, performance.now());
    const earlier = earlierLines(width, art.rows.length > 0 ? 0 : space - needed - after.length);
    // A warning cannot wait for the end of the text, since it answers a key.
    const showsAfter = pager.isFinished || (!pager.isTyping && view.frame.error !== undefined);
    canvas.writeLines(page, [...earlier, ...speaker, ...text, ...(showsAfter ? after : [])]);
    canvas.writeLines({ ...foot, x: page.x, width }, [
      spread(span(""), [span(promptOf(showing), theme.accent)], width),
    ]);
    return !artFits(art, frame);
  };
}

function divide(area: Rect, { art, view }: ShownLine, tallestArt: number): [art: Rect, words: Rect] {
  if (art.rows.length === 0) return splitRows(area, 0);
  const columns = art.width + 2 * MARGIN;
  const isTall = art.rows.length > area.height - ROWS_UNDER_ART;
  if (isTall && art.rows.length <= area.height && area.width - columns >= COLUMNS_BESIDE_ART) {
    return splitColumns(centred(area, columns + PAGE_WIDTH + 2 * MARGIN), columns);
  }
  const forWords = Math.max(ROWS_UNDER_ART, Math.min(view.choices.length, 6) + 6);
  return splitRows(area, Math.min(Math.max(tallestArt, art.rows.length), area.height - forWords));
}

/** Gives the notices, then the choices or the ending, in at most `height` rows. */
function afterText(words: Words, { view, choices }: ShownLine, width: number, height: number): Line[] {
  const { ending, endingTitle } = view.frame;
  const hasMore = choices !== undefined || ending !== null;
  const notices = noticeLines(noticesOf(view), width, hasMore ? height >> 1 : height, words);
  const space = Math.max(1, height - notices.length);
  const lead = hasMore && space > 2 ? [BLANK] : [];
  if (choices) return [...notices, ...lead, ...choices.lines(width, space - lead.length)];
  if (ending === null) return notices;
  const title = endingTitle ? centredParagraph(endingTitle, width, theme.strong) : [];
  return [...notices, ...lead, ...centredParagraph(`── ${words.theEnd} ──`, width, theme.accent), ...title];
}

/** Only the last page shares its rows with the choices, so the others grow where that saves turning a page. */
function pageHeight(needed: number, space: number, spaceOnLastPage: number): number {
  let best = spaceOnLastPage;
  for (let height = best + 1; height <= space; height++) {
    const rowsOnLastPage = ((needed - 1) % height) + 1;
    if (rowsOnLastPage <= spaceOnLastPage && Math.ceil(needed / height) < Math.ceil(needed / best)) best = height;
  }
  return best;
}
