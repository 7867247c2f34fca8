const TAB_STOP = 8;

export interface Art {
  readonly rows: readonly string[];
  readonly width: number;
}

/** Drops the blank margin all round ASCII art, and keeps the spacing inside. `widthOf` measures text in cells. */
export function layOutArt(picture: string, widthOf: (text: string) => number): Art {
  const expandTabs = (row: string): string =>
    row.split("\t").reduce((done, part) => done + " ".repeat(TAB_STOP - (widthOf(done) % TAB_STOP)) + part);
  const all = picture.split("\n").map((row) => expandTabs(row).trimEnd());
  const inked = all.slice(all.findIndex(Boolean), all.findLastIndex(Boolean) + 1);
  const indent = inked.reduce((least, row) => (row ? Math.min(least, row.search(/[^ ]/)) : least), Infinity);
  const rows = inked.map((row) => row.slice(indent));
  return { rows, width: rows.reduce((most, row) => Math.max(most, widthOf(row)), 0) };
}
