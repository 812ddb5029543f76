// Calls the functions of a worker as if they were here. Both ends are in this file.

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- any function at all
type Service<T> = Record<keyof T, (...values: any[]) => unknown>;

interface Request {
  readonly id: number;
  readonly name: string;
  readonly values: unknown[];
}

type Reply = { id: number; result: unknown } | { id: number; error: string } | { news: unknown };

export function reasonOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** In the worker: answers calls with these functions. */
export function serve<T extends Service<T>>(service: T): void {
  addEventListener("message", ({ data: { id, name, values } }: MessageEvent<Request>) => {
    new Promise((resolve) => {
      resolve(service[name as keyof T](...values));
    }).then(
      (result) => {
        postMessage({ id, result } satisfies Reply);
      },
      (error: unknown) => {
        postMessage({ id, error: reasonOf(error) } satisfies Reply);
      },
    );
  });
}

/** In the worker: says something while a call is under way. */
export function announce(news: unknown): void {
  postMessage({ news } satisfies Reply);
}

export class Remote<T extends Service<T>> {
  private readonly worker: Worker;
  private readonly waiting = new Map<number, [(result: never) => void, (error: Error) => void]>();
  private calls = 0;
  private closedBy: Error | undefined;

  constructor(script: URL, onNews?: (news: never) => void) {
    this.worker = new Worker(script, { type: "module" });
    this.worker.onerror = () => {
      this.close(new Error("A part of the site could not be loaded. Reload the page."));
    };
    this.worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if ("news" in data) {
        onNews?.(data.news as never);
        return;
      }
      const [resolve, reject] = this.waiting.get(data.id) ?? [];
      this.waiting.delete(data.id);
      if ("error" in data) {
        reject?.(new Error(data.error));
      } else {
        resolve?.(data.result as never);
      }
    };
  }

  get isClosed(): boolean {
    return this.closedBy !== undefined;
  }

  call<Name extends keyof T & string>(
    name: Name,
    ...values: Parameters<T[Name]>
  ): Promise<Awaited<ReturnType<T[Name]>>> {
    return new Promise((resolve, reject) => {
      if (this.closedBy !== undefined) {
        throw this.closedBy;
      }
      const id = this.calls++;
      this.waiting.set(id, [resolve, reject]);
      this.worker.postMessage({ id, name, values } satisfies Request);
    });
  }

  /** Ends the worker, whatever it is doing. Calls under way, and later ones, fail with `reason`. */
  close(reason: Error): void {
    this.closedBy = reason;
    this.worker.terminate();
    for (const [, reject] of this.waiting.values()) {
      reject(reason);
    }
    this.waiting.clear();
  }
}
