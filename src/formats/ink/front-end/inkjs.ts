// These are the parts of inkjs that Wend reads. Its bundle keeps the names of fields, but not those of classes.

export interface Inkjs {
  readonly InkParser: (new (
    text: string,
    file: string,
    onError: (message: string) => void,
    root: null,
    files: { ResolveInkFilename(path: string): string; LoadInkFileContents(path: string): string },
  ) => Parser) & {
    readonly prototype: Parser;
    ListAllCharacterRanges(): { start: string; end: string; _excludes: ReadonlySet<string> }[];
  };
  readonly Story: new (json: object) => RuntimeStory;
}

export interface Parser {
  readonly index: number;
  readonly _chars: readonly string[];
  readonly lineIndex: number;
  readonly characterInLineIndex: number;
  readonly _filename: string;
  PreProcessInputString(text: string): string;
  ParseStory(): ParsedStory;
}

export interface DebugMetadata {
  readonly fileName: string;
  readonly startLineNumber: number;
  readonly startCharacterNumber: number;
}

export interface Identifier {
  readonly name: string;
  readonly debugMetadata: DebugMetadata | null;
}

export interface Parsed {
  readonly typeName: string;
  readonly debugMetadata: DebugMetadata | null;
  readonly content: readonly Parsed[] | null;
  /** Each class has one of these for what it declares, or for the name that it uses. inkjs misspells the fourth. */
  readonly identifier?: Identifier | null;
  readonly variableIdentifier?: Identifier;
  readonly constantIdentifier?: Identifier;
  readonly indentifier?: Identifier;
  readonly pathIdentifiers?: readonly Identifier[];
  readonly itemIdentifierList?: readonly Identifier[] | null;
  readonly target?: { readonly components: readonly Identifier[] } | null;
  readonly args?: readonly { readonly identifier: Identifier }[] | null;
  readonly isFunction?: boolean;
  readonly innerContentContainer?: RuntimeContainer | null;
}

export interface ParsedStory extends Parsed {
  Error(message: string, source: Parsed | null, isWarning: boolean): void;
  readonly variableDeclarations?: ReadonlyMap<string, Parsed>;
  ExportRuntime(): RuntimeStory;
}

export interface RuntimeStory {
  readonly mainContentContainer: RuntimeContainer;
  readonly listDefinitions: { readonly lists: readonly { readonly items: RuntimeList }[] } | null;
  readonly variablesState: { GetVariableWithName(name: string): RuntimeObject };
}

/** Each key is an item's list and name, as JSON. */
export type RuntimeList = ReadonlyMap<string, number> & { readonly originNames?: readonly string[] | null };

export interface RuntimeContainer extends RuntimeObject {
  readonly name: string | null;
  readonly content: readonly RuntimeObject[];
  readonly namedContent: ReadonlyMap<string, RuntimeContainer>;
  readonly visitsShouldBeCounted: boolean;
  readonly turnIndexShouldBeCounted: boolean;
  readonly countingAtStartOnly: boolean;
  ContentAtPath(path: unknown): { readonly correctObj: RuntimeContainer | null };
}

/** Each class has some of these, and is known by them. */
export interface RuntimeObject {
  readonly ownDebugMetadata: DebugMetadata | null;
  readonly commandType?: number;
  readonly valueType?: number;
  readonly value?: unknown;
  readonly name?: string | null;
  readonly text?: string;
  readonly numberOfParameters?: number;
  readonly pathForCount?: unknown;
  readonly containerForCount?: RuntimeContainer;
  readonly variableName?: string;
  readonly isNewDeclaration?: boolean;
  readonly isConditional?: boolean;
  readonly isExternal?: boolean;
  readonly externalArgs?: number;
  readonly pushesToStack?: boolean;
  readonly stackPushType?: number;
  readonly variableDivertName?: string | null;
  readonly targetPath?: unknown;
  readonly targetPointer?: { readonly container: RuntimeContainer; readonly index: number };
  readonly choiceTarget?: RuntimeContainer;
  readonly flags?: number;
}

/** These are in the order of inkjs's numbers for them, and have the names that compiled stories give them. */
export const COMMANDS = [
  ...["ev", "out", "/ev", "du", "pop", "~ret", "->->", "str", "/str", "nop", "choiceCnt", "turn", "turns", "readc"],
  ...["rnd", "srnd", "visit", "seq", "thread", "done", "end", "listInt", "range", "lrnd", "#", "/#"],
] as const;
export const VALUE_TYPES = { float: 1, list: 2, string: 3, target: 4, pointer: 5 };
export const TUNNEL = 0;
