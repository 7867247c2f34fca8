import type { Defined, Mentions, Name } from "../../../compiler/mentions.ts";
import type { Identifier, Parsed } from "./inkjs.ts";
import type { StoryFiles } from "./sources.ts";

/** These are the kinds of name, by inkjs's name for what declares each. */
const KINDS = new Map(
  Object.entries({
    Knot: "knot",
    Function: "function",
    Stitch: "stitch",
    Choice: "label",
    Gather: "label",
    VAR: "variable",
    LIST: "list",
    CONST: "constant",
    temp: "variable",
    ListElement: "item",
    EXTERNAL: "external",
  }),
);
const FLOWS = ["Knot", "Function", "Stitch"];

/** Tells an editor where each name in a story is declared and used. `lent` gives the script's name for any other. */
export function mentionNames(
  mentions: Mentions,
  story: Parsed,
  files: StoryFiles,
  lent?: (name: string) => Name | undefined,
): void {
  const declared = new Map<string, Defined>();
  const uses: { path: readonly Identifier[]; scope: readonly string[]; part: Parsed }[] = [];
  const write = (name: Name, { name: word, debugMetadata }: Identifier, part: Parsed): Defined["spot"] => {
    const spot = (files.positionOf(debugMetadata) ?? files.positionOf(part.debugMetadata))?.naming(word);
    if (spot) mentions.written.push({ kind: name.kind, id: name.id, owner: name.owner, spot, spelling: "text" });
    return spot;
  };
  const declare = (kind: string, identifier: Identifier, scope: readonly string[], part: Parsed): void => {
    const name = { kind, id: identifier.name, owner: scope.join(".") || undefined };
    const spot = write(name, identifier, part);
    if (!spot) return;
    const defined = { ...name, spot, content: spot.span().source.trim() };
    mentions.defined.push(defined);
    declared.set([...scope, name.id].join("."), defined);
  };
  const visit = (part: Parsed, outer: readonly string[]): void => {
    const { typeName } = part;
    const identifier = part.variableIdentifier ?? part.constantIdentifier ?? part.indentifier ?? part.identifier;
    const kind = KINDS.get(typeName);
    const path = part.pathIdentifiers ?? part.target?.components ?? (kind ? undefined : identifier && [identifier]);
    const isLocal = ["Stitch", "Choice", "Gather", "temp"].includes(typeName);
    if (kind && identifier) declare(kind, identifier, isLocal ? outer : [], part);
    else if (path && typeName !== "ListDefinition") uses.push({ path, scope: outer, part });
    for (const item of part.itemIdentifierList ?? []) uses.push({ path: [item], scope: outer, part });
    const scope = identifier && FLOWS.includes(typeName) ? [...outer, identifier.name] : outer;
    for (const argument of FLOWS.includes(typeName) ? (part.args ?? []) : [])
      declare("variable", argument.identifier, scope, part);
    for (const inner of part.content ?? []) visit(inner, scope);
  };
  visit(story, []);

  for (const { path, scope, part } of uses) {
    path.forEach((identifier, index) => {
      const written = path
        .slice(0, index + 1)
        .map(({ name }) => name)
        .join(".");
      // A name is looked for from the stitch outwards. An item may have its list's name before it.
      const keys = [2, 1, 0].map((depth) => [...scope.slice(0, depth), written].join("."));
      const name = [...keys, identifier.name].map((key) => declared.get(key)).find(Boolean) ?? lent?.(written);
      if (name) write(name, identifier, part);
    });
  }
}
