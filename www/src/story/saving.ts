/** Saves the open story for this tab, and on the device when the reader has asked for that. */
import { signal } from "@preact/signals";
import { dismiss, tell, warn } from "../notices.js";
import { newId, newStory, type Story } from "./model.js";
import { draftId, openStory, story } from "./state.js";
import { deviceKeys, KEEP_KEY, parseStored, storyKey, TAB_KEY, type Stored } from "./stored.js";

const PAUSE_BEFORE_SAVING_MS = 250;

export const keeping = signal(false);
/** The stories on the device, the latest first. */
export const keptStories = signal<readonly Stored[]>([]);

/** The device's copy of each story, as this tab last read or wrote it. */
const seen = new Map<string, Pick<Stored, "revision"> & { story?: Story }>();

let timer: number | undefined;

function attempt(topic: string, consequence: string, work: () => void) {
  try {
    work();
    dismiss(topic);
  } catch (error) {
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    warn(topic, `${consequence} This browser’s storage is ${isFull ? "full" : "turned off"}.`);
  }
}
const inTab = (work: () => void) => attempt("tab", "Your work will not survive a reload.", work);
const onDevice = (work: () => void) =>
  attempt("device", "Your work cannot be kept on this device.", work);

function readDevice() {
  keeping.value = localStorage.getItem(KEEP_KEY) !== null;
  const keys = deviceKeys().filter((key) => key !== KEEP_KEY);
  const stories = keys.flatMap((key) => parseStored(localStorage.getItem(key)) ?? []);
  keptStories.value = stories.sort((a, b) => b.savedAt - a.savedAt);
  if (stories.length < keys.length) {
    warn("unreadable", "A story kept on this device cannot be opened. It has been left as it is.");
  } else dismiss("unreadable");
}

/** Whether the open story has not changed since this tab last read or wrote the device's copy. */
const isInStep = () => seen.get(story.value.id)?.story === story.value;

function saveToDevice() {
  // A tab that was asleep may have missed the erasure in another.
  if (localStorage.getItem(KEEP_KEY) === null) return readDevice();
  let open = story.value;
  const existing = localStorage.getItem(storyKey(open.id));
  if (existing !== null && isInStep()) return;
  if (existing !== null && parseStored(existing)?.revision !== seen.get(open.id)?.revision) {
    open = story.value = { ...open, id: newId() };
    tell("Another tab changed this story, so both versions are kept.");
  }
  const stored: Stored = { format: 1, story: open, revision: newId(), savedAt: Date.now() };
  const isEmpty = open.clippings.length === 0;
  if (isEmpty) localStorage.removeItem(storyKey(open.id));
  else localStorage.setItem(storyKey(open.id), JSON.stringify(stored));
  seen.set(open.id, stored);
  const others = keptStories.value.filter((kept) => kept.story.id !== open.id);
  keptStories.value = isEmpty ? others : [stored, ...others];
}

function save() {
  clearTimeout(timer);
  timer = undefined;
  if (keeping.value) onDevice(saveToDevice);
  inTab(() => {
    if (story.value.clippings.length === 0 && !keeping.value) {
      return sessionStorage.removeItem(TAB_KEY);
    }
    const stored: Stored = {
      format: 1,
      story: story.value,
      revision: seen.get(story.value.id)?.revision ?? null,
      savedAt: Date.now(),
      draftId: draftId.value,
      inStep: isInStep(),
    };
    sessionStorage.setItem(TAB_KEY, JSON.stringify(stored));
  });
}

function saveIfChanged() {
  if (timer !== undefined) save();
}

/** Opens another story, and offers the way back. */
export function switchStory(next: Story, message: string) {
  saveIfChanged();
  const previous = story.value;
  openStory(next);
  const undo = { label: "Undo", run: () => switchStory(previous, "Back to your earlier story.") };
  tell(message, previous.clippings.length > 0 ? undo : undefined);
}

export function openKept(kept: Stored) {
  saveIfChanged();
  seen.set(kept.story.id, kept);
  openStory(kept.story);
}

/** Takes up what another tab did to the open story, unless this tab has unsaved changes. */
function followOtherTabs() {
  readDevice();
  const kept = keptStories.value.find((each) => each.story.id === story.value.id);
  if (!kept || !isInStep() || seen.get(kept.story.id)?.revision === kept.revision) return;
  seen.set(kept.story.id, kept);
  story.value = kept.story;
}

/** Removes every kept story, and gives a function that puts them back. */
function eraseDevice() {
  const entries = deviceKeys().map((key) => [key, localStorage.getItem(key)!] as const);
  for (const [key] of entries) localStorage.removeItem(key);
  readDevice();
  return () => {
    for (const [key, value] of entries) localStorage.setItem(key, value);
    readDevice();
  };
}

export function setKeeping(on: boolean) {
  onDevice(() => {
    if (on) {
      localStorage.setItem(KEEP_KEY, "on");
      readDevice();
      return tell("Your stories stay in this browser until you erase them.");
    }
    const putBack = eraseDevice();
    tell("Nothing is kept on this device now. The open story lasts until this tab closes.", {
      label: "Undo",
      run: () => onDevice(putBack),
    });
  });
  if (keeping.value) save();
}

export function eraseEverything() {
  onDevice(() => {
    const [open, putBack] = [story.value, eraseDevice()];
    openStory(newStory());
    save();
    const undo = () => {
      onDevice(putBack);
      openStory(open);
    };
    tell("Everything is erased.", { label: "Undo", run: undo });
  });
}

export function forgetKept(id: string) {
  onDevice(() => {
    const json = localStorage.getItem(storyKey(id)) ?? "";
    localStorage.removeItem(storyKey(id));
    readDevice();
    const undo = () => {
      localStorage.setItem(storyKey(id), json);
      readDevice();
    };
    tell("Story erased.", { label: "Undo", run: () => onDevice(undo) });
  });
}

function restore() {
  let own = null as Stored | null;
  inTab(() => (own = parseStored(sessionStorage.getItem(TAB_KEY))));
  onDevice(readDevice);
  // A new tab opens the latest kept story. A reloaded one goes on with its own.
  const kept = keptStories.value.find((each) => !own || each.story.id === own.story.id);
  if (kept && (!own || own.inStep)) openKept(kept);
  else if (own) {
    seen.set(own.story.id, { revision: own.revision });
    openStory(own.story);
  }
  draftId.value = own?.draftId ?? null;
}

export function restoreAndKeepSaving() {
  restore();
  const saveSoon = () => {
    clearTimeout(timer);
    timer = window.setTimeout(save, PAUSE_BEFORE_SAVING_MS);
  };
  story.subscribe(saveSoon);
  draftId.subscribe(saveSoon);
  addEventListener("pagehide", saveIfChanged);
  document.addEventListener("visibilitychange", saveIfChanged);
  addEventListener("storage", () =>
    attempt("reading", "Kept stories cannot be read.", followOtherTabs),
  );
}
