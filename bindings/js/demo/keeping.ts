// Where a tuning is kept: in the page's address, and with its history in the browser's storage.
import { report } from "./page.js";
import { settingsIn, type Tuning } from "./tuning.js";

const storageKey = "bearing-tuning";
/** Browsers refuse an address that changes as often as a slider does. */
const restMilliseconds = 350;

function restore(tuning: Tuning): void {
  try {
    const { link, undo, redo } = JSON.parse(localStorage.getItem(storageKey) ?? "");
    tuning.use(settingsIn(link));
    tuning.history = { undo: undo.map(String), redo: redo.map(String) };
  } catch {
    // Nothing was stored, or nothing that can be used.
  }
}

function store(tuning: Tuning): void {
  try {
    localStorage.setItem(storageKey, JSON.stringify({ link: tuning.link, ...tuning.history }));
  } catch {
    // A browser may forbid storage. The address still has the tuning.
  }
}

/** Starts from the last visit's tuning, and follows the address now and whenever it is edited. */
export function keep(tuning: Tuning): void {
  let resting = false;
  /** The address that a write is waiting to replace. One that the user has given since is left alone. */
  let stale: string | undefined;
  function write(): void {
    stale = resting ? location.hash : undefined;
    if (resting) return;
    resting = true;
    history.replaceState(null, "", tuning.link);
    setTimeout(() => {
      resting = false;
      if (location.hash === stale) write();
    }, restMilliseconds);
  }
  function follow({ hash }: { hash: string }): void {
    try {
      if (hash) tuning.use(settingsIn(hash));
    } catch (error) {
      report(new Error(`The link's tuning was not used: ${(error as Error).message}`));
      write();
    }
  }
  restore(tuning);
  tuning.addEventListener("change", () => {
    store(tuning);
    write();
  });
  follow(location);
  // A change of tuning may have replaced the address before the event comes.
  addEventListener("hashchange", (event) => follow(new URL(event.newURL)));
}
