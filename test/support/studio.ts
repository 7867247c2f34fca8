import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { eventually, host, open, press, textOf } from "./browser.ts";
import { tempFolder, wend } from "./games.ts";
import { cleanUps } from "./lifetimes.ts";
import { blocks } from "./manual.ts";

let site = null;

/** The address of the static studio, which is built once, under a path of a plain host. */
export async function studioSite() {
  if (!site) {
    site = tempFolder();
    cleanUps.file.push(() => {
      site = null;
    });
    expect(wend(["studio", "--out", join(site, "tools/wend")])).toMatchObject({ status: 0 });
  }
  return `${await host(site)}/tools/wend/`;
}

/** Copying the whole site for offline use is slow, so only a test that asks for it gets that. */
export const openSite = async (options) => open(await studioSite(), { serviceWorkers: "block", ...options });

export const expectTexts = (page, selector, texts) => eventually(() => textOf(page, selector)).toEqual(texts);
export const expectVerdict = (page, verdict) => expectTexts(page, "#verdict", [verdict]);
export const expectSaved = (page) => expectTexts(page, "#saved", ["Saved"]);
export const editorText = async (page) => (await textOf(page, ".cm-line")).join("\n");

/** Drops files on the page, given their texts or bytes by name. */
export function drop(page, files) {
  const encoded = Object.entries(files).map(([name, content]) => [name, Buffer.from(content).toString("base64")]);
  return page.evaluate((all) => {
    const dataTransfer = new DataTransfer();
    for (const [name, base64] of all)
      dataTransfer.items.add(new File([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))], name));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, encoded);
}

export async function openWith(files, options) {
  const page = await openSite(options);
  await page.locator(".start").waitFor();
  await drop(page, files);
  await page.locator(".cm-line").first().waitFor();
  return page;
}

export async function paste(page, text) {
  await page.click(".cm-content");
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(text);
}

/** Puts the cursor at the end of the first line that has some words. */
export async function goToEndOf(page, words) {
  const line = page.locator(".cm-line", { hasText: words }).first();
  const { width, height } = await line.boundingBox();
  await line.click({ position: { x: width - 3, y: height - 3 } });
}

export async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
  return readFileSync(await file.path());
}

const tutorial = blocks.filter(({ page }) => page === "docs/guide/00-five-minutes.md").map(({ code }) => code);
const editIn = (diff) => diff.split("\n").map((line) => line.slice(1).trim());

/** The tutorial's script, and its two edits. Each is a line to find and a line to add after it. */
export const TUTORIAL = { script: tutorial[0], trap: editIn(tutorial[1]), mend: editIn(tutorial[2]) };
