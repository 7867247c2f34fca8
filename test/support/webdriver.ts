// Playwright drives only its own builds of Firefox and WebKit, so the system's are driven through WebDriver.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { vi } from "vitest";
import { cleanUps } from "./lifetimes.ts";

const DRIVERS = {
  firefox: ["geckodriver", { "moz:firefoxOptions": { args: ["-headless"] } }],
  webkit: ["WebKitWebDriver", {}],
};

export const otherBrowser = DRIVERS[import.meta.env.MODE];

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Starts the browser that the run's mode names, until the file's tests are over. */
export async function startBrowser() {
  const [[program, alwaysMatch], port] = [otherBrowser, await freePort()];
  const driver = spawn(program, [`--port=${port}`], { stdio: "ignore" });
  await once(driver, "spawn");
  cleanUps.file.push(() => void driver.kill());
  const headers = { "Content-Type": "application/json" };
  const ask = async (method, path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, headers, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path} ${JSON.stringify(body)}: ${value.error}. ${value.message}`);
    return value;
  };
  await vi.waitFor(() => ask("GET", "/status"), 20_000);
  const { sessionId } = await ask("POST", "/session", { capabilities: { alwaysMatch } });
  cleanUps.file.push(() => ask("DELETE", `/session/${sessionId}`));
  const post = (path, body = {}) => ask("POST", `/session/${sessionId}/${path}`, body);
  await post("window/rect", { width: 1300, height: 850 });
  await post("timeouts", { implicit: 15_000 });
  const find = async (selector) => {
    const using = selector.startsWith("/") ? "xpath" : "css selector";
    return Object.values(await post("element", { using, value: selector }))[0];
  };
  return {
    find,
    go: (url) => post("url", { url }),
    reload: () => post("refresh"),
    run: (task, ...args) => post("execute/sync", { script: `return (${task})(...arguments)`, args }),
    click: (selector) => vi.waitFor(async () => post(`element/${await find(selector)}/click`), 15_000),
    type: async (selector, text) => post(`element/${await find(selector)}/value`, { text }),
    hold(value, duration) {
      const actions = [
        { type: "keyDown", value },
        { type: "pause", duration },
        { type: "keyUp", value },
      ];
      return post("actions", { actions: [{ type: "key", id: "keyboard", actions }] });
    },
  };
}
