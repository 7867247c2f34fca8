import {
  acceptCompletion,
  autocompletion,
  type CompletionContext,
  type CompletionResult,
} from "@codemirror/autocomplete";
import { lintGutter, lintKeymap, type Diagnostic as Mark, setDiagnostics } from "@codemirror/lint";
import type { Extension, Text } from "@codemirror/state";
import { type EditorView, hoverTooltip, keymap, showDialog } from "@codemirror/view";
import type { Diagnostic, MarkupContent, Position, Range, TextEdit, WorkspaceEdit } from "vscode-languageserver";
import { element } from "../../map-viewer/dom.ts";
import { pathOf } from "../../protocol.ts";
import { remark, trying } from "../note.ts";
import type { LanguageClient } from "./language-client.ts";

/** These reach beyond the file that is open. */
export interface Elsewhere {
  edit(edit: WorkspaceEdit): Promise<void>;
  showSource(where: string): void;
}

const SEVERITIES = ["error", "error", "warning", "info", "hint"] as const;

function positionAt(text: Text, offset: number): Position {
  const { number, from } = text.lineAt(offset);
  return { line: number - 1, character: offset - from };
}

function stretchOf(text: Text, { start, end }: Range): { from: number; to: number } {
  const offsetOf = ({ line, character }: Position): number => {
    const { from, to } = text.line(Math.min(line + 1, text.lines));
    return Math.min(from + character, to);
  };
  return { from: offsetOf(start), to: offsetOf(end) };
}

/** Gives the editor the language server's problems, completion, hover, definitions and renaming. */
export function assistance(client: LanguageClient, elsewhere: Elsewhere): Extension {
  const atCursor = ({ state }: EditorView): { position: Position } => ({
    position: positionAt(state.doc, state.selection.main.head),
  });
  const command =
    (run: (view: EditorView) => Promise<void>) =>
    (view: EditorView): boolean =>
      !!trying(() => run(view));

  const goToDefinition = command(async (view) => {
    const found = await client.ask("definition", atCursor(view));
    if (found) elsewhere.showSource(`${pathOf(found.uri)}:${found.range.start.line + 1}`);
  });

  const rename = command(async (view) => {
    const [asked, { doc }] = [atCursor(view), view.state];
    const value = (await client.ask("prepareRename", asked))?.placeholder;
    if (value === undefined) return;
    const dialog = showDialog(view, {
      label: "Rename everywhere to",
      input: { name: "id", value },
      submitLabel: "Rename",
      focus: true,
    });
    const form = await dialog.result;
    view.dispatch({ effects: dialog.close });
    view.focus();
    const edit = form && (await client.ask("rename", { ...asked, newName: `${new FormData(form).get("id")}` }));
    if (edit && view.state.doc !== doc) remark("The text has changed meanwhile, so nothing was renamed.", "bad");
    else if (edit) await elsewhere.edit(edit);
  });

  const hover = hoverTooltip(async ({ state }, offset) => {
    const found = await client.ask("hover", { position: positionAt(state.doc, offset) });
    if (!found?.range) return null;
    const { from, to } = stretchOf(state.doc, found.range);
    return {
      pos: from,
      end: to,
      create: () => ({ dom: element("div", "hover", (found.contents as MarkupContent).value) }),
    };
  });

  return [
    autocompletion({ override: [(context) => completions(client, context)], icons: false }),
    hover,
    lintGutter(),
    keymap.of([
      { key: "Tab", run: acceptCompletion },
      { key: "F2", run: rename },
      { key: "F12", run: goToDefinition },
      ...lintKeymap,
    ]),
  ];
}

async function completions(client: LanguageClient, context: CompletionContext): Promise<CompletionResult | null> {
  const { state, pos, explicit } = context;
  if (!explicit && !context.matchBefore(/[\p{L}\p{N}_"'.[{(/]/u)) return null;
  const items = (await client.ask("completion", { position: positionAt(state.doc, pos) })) ?? [];
  const range = (items[0]?.textEdit as TextEdit | undefined)?.range;
  if (!range) return null;
  const options = items.map(({ label, detail, documentation, textEdit }) => ({
    label,
    detail,
    info: documentation as string | undefined,
    apply: textEdit?.newText,
  }));
  return { from: stretchOf(state.doc, range).from, options };
}

export async function markProblems(
  view: EditorView,
  problems: readonly Diagnostic[],
  client: LanguageClient,
  elsewhere: Elsewhere,
): Promise<void> {
  const { doc } = view.state;
  const whole = { start: positionAt(doc, 0), end: positionAt(doc, doc.length) };
  const fixes = (problems.length > 0 && (await client.ask("codeAction", { range: whole }))) || [];
  const marks = problems.map(({ range, severity = 1, message }): Mark => {
    const own = fixes.filter(({ diagnostics }) => JSON.stringify(diagnostics?.[0]?.range) === JSON.stringify(range));
    const actions = own.map(({ title, edit = {} }) => ({
      name: title,
      apply: () => view.state.doc === doc && trying(() => elsewhere.edit(edit)),
    }));
    return { ...stretchOf(doc, range), severity: SEVERITIES[severity], message: `${message}`, actions };
  });
  if (view.state.doc === doc) view.dispatch(setDiagnostics(view.state, marks));
}
