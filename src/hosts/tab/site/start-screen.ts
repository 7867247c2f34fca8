import { button, type Child, element } from "../../../studio/map-viewer/dom.ts";
import { chooseFiles, onDrop } from "../../../studio/page/drops.ts";
import { database, keysUnder, type ProjectRecord, STORES } from "../../../studio/page/project/database.ts";
import type { Starter } from "../../../studio/protocol.ts";
import { folderIn } from "../dropped.ts";
import { pickFolder } from "./pick-folder.ts";

const WHEN = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });
const BLOCKED =
  "This browser blocks the studio's storage. You can write, but must download the project before you leave.";

const link = (href: string, text: string): Child => Object.assign(element("a", "", text), { href, target: "_blank" });

type Projects = typeof import("./projects.ts");

/** Offers the author's own games, and the ways to start one. `records` is undefined where storage is blocked. */
export function showStartScreen(
  starters: readonly Starter[],
  records: readonly ProjectRecord[] | undefined,
  cause = "",
): void {
  const answer = Object.assign(element("p", "note bad", element("span", "", cause || (records ? "" : BLOCKED))), {
    role: "alert",
  });
  const screen = element("main", "start");
  /** The studio proper loads only once it is wanted, so that this screen is quick to arrive. */
  const opening = async (open: (projects: Promise<Projects>) => Promise<unknown>): Promise<void> => {
    if (screen.ariaBusy === "true") return;
    screen.ariaBusy = "true";
    await open(import("./projects.ts")).catch((error) => answer.replaceChildren(element("span", "", error.message)));
    screen.ariaBusy = "false";
  };
  const take = (given: DataTransfer | FileList): Promise<void> =>
    opening(async (projects) => {
      const [folder, { startFromFiles }] = await Promise.all([folderIn(given), projects]);
      await startFromFiles(folder);
    });
  const openFolder = (): Promise<void> =>
    opening(async (projects) => {
      const folder = await pickFolder();
      if (folder) await (await projects).openFolder(folder);
    });
  onDrop(take);

  const title = Object.assign(element("input", ""), { placeholder: "My Story", maxLength: 80 });
  const card = (name: string, about: string, open: (projects: Projects) => Promise<void>): HTMLElement =>
    button(
      "card",
      () => opening(async (projects) => open(await projects)),
      element("b", "", name),
      element("span", "", about),
    );
  const cardsOf = (some: readonly Starter[]): Child =>
    element(
      "div",
      "cards",
      ...some.map((starter) =>
        card(starter.name, starter.description, (projects) =>
          projects.startFrom(starter, title.value.trim() || title.placeholder),
        ),
      ),
    );
  const own = (records ?? [])
    .toSorted((one, other) => other.changed - one.changed)
    .map((record) => {
      const about = record.folder ? "A folder on this computer" : `Changed ${WHEN.format(record.changed)}`;
      const remove = button("remove", () => forget(record), "×");
      remove.ariaLabel = remove.title = `${record.folder ? "Forget" : "Delete"} ${record.name}`;
      return element(
        "div",
        "own",
        card(record.name, about, (projects) => projects.reopen(record)),
        remove,
      );
    });

  screen.append(
    element(
      "div",
      "",
      element("h1", "", "Wend"),
      element(
        "p",
        "motto",
        "Write a story game, see it proved free of dead ends, and publish it. Nothing to install, and your work never leaves this browser.",
      ),
      element(
        "p",
        "",
        "New here? Take ",
        link("manual/guide/00-five-minutes.html", "the five-minute tutorial"),
        ", or read ",
        link("manual/index.html", "the manual"),
        ".",
      ),
      answer,
      own.length > 0 && element("h2", "", "Your games"),
      own.length > 0 && element("div", "cards", ...own),
      element("div", "titled row", element("h2", "", "Start a game"), element("label", "row", "Title", title)),
      cardsOf(starters.filter(({ firstToOpen }) => firstToOpen)),
      element(
        "div",
        "drop row",
        element("p", "", "Or drop in a folder, a zip, an .ink file or a script.toml."),
        button("", () => chooseFiles({ multiple: true }, take), "Choose files"),
        button("", () => chooseFiles({ webkitdirectory: true }, take), "Copy a folder in"),
        "showDirectoryPicker" in window && button("", openFolder, "Work in a folder"),
      ),
      element("h2", "", "Take a finished game apart"),
      cardsOf(starters.filter(({ firstToOpen }) => !firstToOpen)),
    ),
  );
  document.body.append(screen);
}

async function forget({ id, name, folder }: ProjectRecord): Promise<void> {
  if (
    !confirm(
      folder
        ? `Take "${name}" off this list? The folder stays as it is.`
        : `Delete "${name}" and all its versions, for good?`,
    )
  )
    return;
  const work = (await database()).transaction(STORES, "readwrite");
  await Promise.all([
    ...STORES.map((store) => work.objectStore(store).delete(store === "projects" ? id : keysUnder(id))),
    work.done,
  ]);
  location.reload();
}
