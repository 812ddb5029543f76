// What to tell a learner about where their work lives.
import type { Safety } from "./api.ts";
import type { Trouble } from "./store.ts";

const RESCUE = "Download your work before you close this tab.";

const TROUBLES: Readonly<Record<Trouble, string>> = {
  forbidden: `This browser does not let the course save anything. ${RESCUE}`,
  failed: `Your last changes could not be saved. The disk may be full. ${RESCUE}`,
  outdated:
    "A newer edition of the course is open in another tab, so what you type here is no longer " +
    "saved. Go on in that tab.",
};

const HOME = "Your work is saved as you type, in this browser on this device, and nowhere else.";
const KEPT = `${HOME} Clearing the browser's data erases it, so download a copy now and then.`;
const EVICTABLE =
  `${HOME} The browser has not promised to keep it: it goes when a private window closes, and ` +
  "may go when space is short or you stay away for a week. Download a copy after each sitting.";

export function safetyOf(trouble: Trouble | undefined, isPromised: boolean): Safety {
  if (trouble !== undefined) {
    return { state: "unsaved", message: TROUBLES[trouble] };
  }
  return isPromised ? { state: "kept", message: KEPT } : { state: "evictable", message: EVICTABLE };
}

/** Whether the browser promises not to clear the site's storage. `persist` may ask the learner. */
export async function promiseOfStorage(how: "persisted" | "persist"): Promise<boolean> {
  try {
    return await navigator.storage[how]();
  } catch {
    return false; // a host without HTTPS has no `storage`
  }
}
