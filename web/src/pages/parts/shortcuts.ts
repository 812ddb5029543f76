// The keys that work wherever code is written.

export type Shortcut = "check" | "run" | "format";

const IS_APPLE = /Mac|iPhone|iPad/.test(navigator.userAgent);
export const MOD = IS_APPLE ? "Cmd" : "Ctrl";
export const ALT = IS_APPLE ? "Option" : "Alt";

export const KEYS: Record<Shortcut, string> = {
  check: `${MOD}+Enter`,
  run: `${MOD}+Shift+Enter`,
  format: `Shift+${ALT}+F`,
};

function shortcutOf(event: KeyboardEvent): Shortcut | undefined {
  // AltGr, which types letters, arrives as Ctrl and Alt.
  const hasMod = (event.ctrlKey || event.metaKey) && !event.altKey;
  if (hasMod && event.key === "Enter") {
    return event.shiftKey ? "run" : "check";
  }
  if (hasMod && event.key === "s") {
    return "check";
  }
  const isFormat = event.shiftKey && event.altKey && !event.ctrlKey && event.code === "KeyF";
  return isFormat ? "format" : undefined;
}

/** Of two that are nested, the inner takes the key. */
export function onShortcuts(
  target: GlobalEventHandlers,
  actions: Partial<Record<Shortcut, () => unknown>>,
  signal: AbortSignal,
): void {
  const listener = (event: KeyboardEvent): void => {
    const shortcut = shortcutOf(event);
    const action = shortcut && actions[shortcut];
    if (action !== undefined) {
      event.preventDefault();
      event.stopPropagation();
      action();
    }
  };
  target.addEventListener("keydown", listener, { signal });
}
