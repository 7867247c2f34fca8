import { type Refused, ROUTES, type Status } from "../protocol.ts";

/** Calls back with each status, or with none while the server is away. It waits for one call before it makes the next. */
export function listenToStatus(follow: (status: Status | undefined) => Promise<void>): void {
  let latest: Status | undefined;
  let done = Promise.resolve();
  const hear = (status: Status | undefined): void => {
    latest = status;
    done = done.then(() => (status === latest ? follow(status) : undefined)).catch(reportError);
  };
  const source = new EventSource(ROUTES.status);
  source.addEventListener("message", ({ data }) => hear(JSON.parse(data)));
  source.addEventListener("error", () => hear(undefined));
}

/** Undefined if the server has gone. */
export async function get<Answer>(route: string): Promise<Answer | undefined> {
  const response = await fetch(route).catch(() => undefined);
  return response?.ok ? response.json().catch(() => undefined) : undefined;
}

export async function post<Answer>(route: string, body: object): Promise<Answer | Refused> {
  const response = await fetch(route, { method: "POST", body: JSON.stringify(body) }).catch(() => undefined);
  if (response?.ok) return response.json();
  return { refusal: response ? `The server refused: ${response.statusText}.` : "wend dev is not running." };
}
