import { EventEmitter } from "node:events";
import xterm from "@xterm/headless";
import { expect, vi } from "vitest";
import { cleanUps } from "./lifetimes.ts";

/** Stands in for `process` in tests, with a terminal emulator behind its output. */
export class FakeHost extends EventEmitter {
  readonly terminal = new xterm.Terminal({ cols: 80, rows: 24, allowProposedApi: true });
  readonly platform = "linux";
  readonly pid = 42;
  readonly kill = vi.fn();
  readonly env: Record<string, string>;
  output = "";
  errors = "";
  isRaw = false;
  readonly stdin = Object.assign(new EventEmitter(), {
    setRawMode: (isRaw: boolean) => (this.isRaw = isRaw),
    resume() {},
    pause() {},
  });
  readonly stdout = Object.assign(new EventEmitter(), {
    columns: 80,
    rows: 24,
    write: (text: string) => {
      this.output += text;
      this.terminal.write(text);
    },
  });
  readonly stderr = { write: (text: string) => (this.errors += text) };

  constructor(env: Record<string, string> = { COLORTERM: "truecolor" }) {
    super();
    this.env = env;
    cleanUps.test.push(() => this.stdin.emit("end"));
  }

  /** Sends the keys in one chunk, and returns what is then on the screen. */
  async press(...keys: string[]): Promise<string> {
    this.stdin.emit("data", Buffer.from(keys.join("")));
    await new Promise<void>((resolve) => this.terminal.write("", resolve));
    const { active } = this.terminal.buffer;
    const rowAt = (y: number) => active.getLine(y)?.translateToString(false, 0, this.terminal.cols).trimEnd();
    return Array.from({ length: this.terminal.rows }, (_, y) => rowAt(y)).join("\n");
  }

  resize(columns: number, rows: number): Promise<string> {
    this.terminal.resize(columns, rows);
    Object.assign(this.stdout, { columns, rows }).emit("resize");
    return this.press();
  }

  paperAt(x: number, y: number): number | undefined {
    return this.terminal.buffer.active.getLine(y)?.getCell(x)?.getBgColor();
  }

  async expectRestored(): Promise<void> {
    await this.press();
    const { buffer, modes } = this.terminal;
    expect([this.isRaw, buffer.active.type, modes.wraparoundMode]).toEqual([false, "normal", true]);
    expect(this.output.lastIndexOf("\x1b[?25h")).toBeGreaterThan(this.output.lastIndexOf("\x1b[?25l"));
  }
}
