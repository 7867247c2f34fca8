// This service worker keeps one whole version of the site. A newer one takes over once no tab is using the old.

/** `wend studio` writes this above the script. */
declare const SITE: { readonly version: string; readonly paths: readonly string[] };

interface WorkerEvent {
  readonly request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

const worker = globalThis as unknown as {
  readonly registration: { readonly scope: string };
  readonly clients: { claim(): Promise<void> };
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

const { scope } = worker.registration;
const CACHE = `wend ${scope} ${SITE.version}`;

async function keepAll(): Promise<void> {
  const cache = await caches.open(CACHE);
  for (const path of SITE.paths) {
    const response = await fetch(path, { cache: "no-cache" });
    if (!response.ok) throw new Error(`${path} is missing.`);
    // Some hosts redirect a page to its name without .html, and a browser opens no page from such an answer.
    await cache.put(path, new Response(response.body, response));
  }
}

async function takeOver(): Promise<void> {
  for (const name of await caches.keys())
    if (name.startsWith(`wend ${scope} `) && name !== CACHE) await caches.delete(name);
  await worker.clients.claim();
}

async function answer(request: Request): Promise<Response> {
  const url = request.url.replace(/[?#].*/, "");
  return (
    (await caches.match(url === scope ? `${scope}index.html` : url, { cacheName: CACHE, ignoreVary: true })) ??
    fetch(request)
  );
}

worker.addEventListener("install", (event) => event.waitUntil(keepAll()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));

export {};
