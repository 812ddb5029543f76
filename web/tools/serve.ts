// Serves a folder to this machine alone, as the plainest of hosts would: serve.ts FOLDER [PORT].
import { readFile } from "node:fs/promises";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join, normalize } from "node:path";
import { fileURLToPath } from "node:url";

const TYPES: Readonly<Record<string, string>> = {
  ".html": "text/html; charset=utf-8",
  ".css": "text/css",
  ".js": "text/javascript",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
};

export interface Host {
  readonly server: Server;
  /** The address of the folder. */
  readonly top: URL;
}

/** Port 0 takes any that is free. The folder appears under `base`, which ends in a slash. */
export async function serve(folder: string, port = 0, base = "/"): Promise<Host> {
  const answer = async (address: string): Promise<[type: string, body: Buffer]> => {
    const path = normalize(decodeURIComponent(new URL(address, "http://localhost").pathname));
    if (!path.startsWith(base)) {
      throw new Error("outside the site");
    }
    const file = join(folder, path.slice(base.length), path.endsWith("/") ? "index.html" : "");
    return [TYPES[extname(file)] ?? "application/octet-stream", await readFile(file)];
  };
  const server = createServer((request, response) => {
    answer(request.url ?? "/").then(
      ([type, body]) => response.writeHead(200, { "Content-Type": type }).end(body),
      () => response.writeHead(404, { "Content-Type": "text/plain" }).end("Not found\n"),
    );
  });
  await new Promise<void>((resolve, reject) => {
    server.once("error", reject).listen(port, "127.0.0.1", resolve);
  });
  const { port: taken } = server.address() as AddressInfo;
  return { server, top: new URL(`http://localhost:${taken}${base}`) };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const [folder = ".", port = "8000"] = process.argv.slice(2);
  serve(folder, Number(port)).then(
    ({ top }) => {
      console.log(`The site is at ${top.href} until you press Ctrl-C.`);
    },
    (error: unknown) => {
      console.error(
        `The site cannot be served on port ${port}. Try another PORT=. ${String(error)}`,
      );
      process.exitCode = 1;
    },
  );
}
