// Keeps one whole edition of the site, and answers from it, online or not.
// tools/offline.ts bundles it, and keeping/offline.ts is the page's side.

export interface Edition {
  /** A digest of all the files. */
  readonly name: string;
  /** The `integrity` of each file, by its address from the top of the site. */
  readonly files: Readonly<Record<string, string>>;
}

// TypeScript's own types for workers cannot be loaded beside those for pages.
interface WorkerEvent {
  readonly request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

declare const self: {
  readonly registration: ServiceWorkerRegistration;
  readonly clients: {
    claim(): Promise<void>;
    matchAll(options: { includeUncontrolled: true }): Promise<readonly { url: string }[]>;
  };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};
declare const EDITION: Edition;

const TOP = new URL(self.registration.scope);
const FAMILY = `edition ${TOP.pathname} `;
const CACHE = FAMILY + EDITION.name;

// The engine keeps the compiler itself, and shows its progress. But a later edition must have its
// new parts before it takes over, since by then the learner may be offline.
async function isWanted(address: string): Promise<boolean> {
  if (!address.startsWith("toolchain/")) {
    return true;
  }
  const cacheName = `toolchain ${TOP.pathname}`;
  return (
    self.registration.active !== null && !(await caches.match(new URL(address, TOP), { cacheName }))
  );
}

// All or nothing. While a host has half of an upload, this fails, and the last edition stays.
async function install(): Promise<void> {
  const requests: Request[] = [];
  for (const [address, integrity] of Object.entries(EDITION.files)) {
    if (await isWanted(address)) {
      requests.push(new Request(new URL(address, TOP), { integrity, cache: "no-cache" }));
    }
  }
  await (await caches.open(CACHE)).addAll(requests);
}

async function activate(): Promise<void> {
  const old = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function takeOverIfAlone(): Promise<void> {
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  if (tabs.filter(({ url }) => url.startsWith(TOP.href)).length <= 1) {
    await self.skipWaiting();
  }
}

async function answer(request: Request, address: string): Promise<Response> {
  return (await caches.match(new URL(address, TOP), { cacheName: CACHE })) ?? fetch(request);
}

self.addEventListener("install", (event) => {
  event.waitUntil(install());
});

self.addEventListener("activate", (event) => {
  event.waitUntil(activate());
});

self.addEventListener("message", (event) => {
  event.waitUntil(takeOverIfAlone());
});

self.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const isOurs = origin === TOP.origin && pathname.startsWith(TOP.pathname);
  const address = pathname.slice(TOP.pathname.length).replace(/^index\.html$/, "");
  if (isOurs && event.request.method === "GET" && Object.hasOwn(EDITION.files, address)) {
    event.respondWith(answer(event.request, address));
  }
});
