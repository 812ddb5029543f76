// The page's side of ../service-worker.ts. An edition never changes under an open page: a new
// one is fetched behind it, and takes over at a reload when no other tab has the old one.

const WAITING = "A new edition of the course is ready. To get it, close its other tabs and reload.";

async function register(top: URL, onNewEdition: (message: string) => void): Promise<void> {
  const workers = navigator.serviceWorker;
  const announce = (worker: ServiceWorker | null): void => {
    worker?.addEventListener("statechange", () => {
      if (worker.state === "installed" && workers.controller !== null) {
        onNewEdition(WAITING);
      }
    });
  };
  const registration = await workers.register(new URL("service-worker.js", top));
  announce(registration.installing);
  registration.addEventListener("updatefound", () => {
    announce(registration.installing);
  });
  if (registration.waiting !== null && workers.controller !== null) {
    workers.addEventListener("controllerchange", () => {
      location.reload();
    });
    registration.waiting.postMessage("take over");
    onNewEdition(WAITING);
  }
}

/** Without HTTPS, and in some private windows, this does nothing, and the site needs its host. */
export function keepOffline(top: URL, onNewEdition: (message: string) => void): void {
  register(top, onNewEdition).catch(() => undefined);
}
