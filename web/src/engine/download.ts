// Fetches the compiler and what goes with it. Each comes in compressed parts, named after their
// contents and kept once they prove whole, so a broken download goes on from where it broke.
import { joinBytes } from "./machine/pack.ts";

export interface Part {
  readonly address: string;
  readonly size: number;
}

/** engine/downloads.json */
export interface Downloads {
  readonly compiler: readonly Part[];
  /** Headers, libraries, the harness and the judge. */
  readonly system: readonly Part[];
  /** Manifests, tests and cards. */
  readonly course: readonly Part[];
}

export type Downloaded = Record<keyof Downloads, Uint8Array<ArrayBuffer>>;

const TRIES = 3;
const PAUSE_MS = 500;
const STALL_MS = 30_000;

// gzip's own checksum refuses a part that was cut short or changed.
async function inflate(compressed: Blob): Promise<Uint8Array> {
  const stream = compressed.stream().pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

async function receive(
  address: URL,
  cache: RequestCache,
  progress: (bytes: number) => void,
): Promise<Blob> {
  const stall = new AbortController();
  const giveUp = (): void => {
    stall.abort(new Error("nothing has come for a long time"));
  };
  let timer = setTimeout(giveUp, STALL_MS);
  try {
    const response = await fetch(address, { cache, signal: stall.signal });
    if (!response.ok || response.body === null) {
      throw new Error(`the host answered ${response.status}`);
    }
    const reader = response.body.getReader();
    const chunks: BlobPart[] = [];
    let size = 0;
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      chunks.push(next.value);
      progress((size += next.value.length));
      clearTimeout(timer);
      timer = setTimeout(giveUp, STALL_MS);
    }
    return new Blob(chunks);
  } finally {
    clearTimeout(timer);
  }
}

async function kept(address: URL, store: Cache | undefined): Promise<Uint8Array | undefined> {
  try {
    const response = await store?.match(address);
    return response && (await inflate(await response.blob()));
  } catch {
    return undefined; // damaged, so it is fetched again
  }
}

async function fetchPart(
  address: URL,
  store: Cache | undefined,
  progress: (bytes: number) => void,
): Promise<Uint8Array> {
  for (let tries = 1; ; tries++) {
    try {
      const compressed = await receive(address, tries === 1 ? "default" : "reload", progress);
      const bytes = await inflate(compressed);
      // With no room to keep it, the site still works while it is online.
      await store?.put(address, new Response(compressed)).catch(() => undefined);
      return bytes;
    } catch (error) {
      if (tries === TRIES) {
        throw error;
      }
      await new Promise((resolve) => setTimeout(resolve, tries * PAUSE_MS));
    }
  }
}

// There is none in some private windows, nor on a host without HTTPS.
async function openStore(top: URL): Promise<Cache | undefined> {
  try {
    return await caches.open(`toolchain ${top.pathname}`);
  } catch {
    return undefined;
  }
}

async function dropOthers(store: Cache | undefined, wanted: readonly string[]): Promise<void> {
  for (const request of (await store?.keys()) ?? []) {
    if (!wanted.includes(request.url)) {
      await store?.delete(request);
    }
  }
}

export async function download(
  top: URL,
  progress: (loaded: number, total: number) => void,
): Promise<Downloaded> {
  const list = await receive(new URL("engine/downloads.json", top), "no-cache", () => undefined);
  const { compiler, system, course } = JSON.parse(await list.text()) as Downloads;
  const all = [...compiler, ...system, ...course];
  const total = all.reduce((sum, { size }) => sum + size, 0);
  const store = await openStore(top);
  let loaded = 0;

  async function gather(parts: readonly Part[]): Promise<Uint8Array<ArrayBuffer>> {
    const pieces: Uint8Array[] = [];
    for (const part of parts) {
      const address = new URL(part.address, top);
      const onBytes = (bytes: number): void => {
        progress(loaded + Math.min(bytes, part.size), total);
      };
      pieces.push((await kept(address, store)) ?? (await fetchPart(address, store, onBytes)));
      progress((loaded += part.size), total);
    }
    return joinBytes(pieces);
  }

  const result = {
    course: await gather(course),
    system: await gather(system),
    compiler: await gather(compiler),
  };
  await dropOthers(
    store,
    all.map((part) => new URL(part.address, top).href),
  );
  return result;
}
