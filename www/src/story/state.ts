/** The open story, and every change that the reader can make to it. */
import { batch, computed, signal } from "@preact/signals";
import { tell, toast } from "../notices.js";
import { newId, newStory } from "./model.js";
import type { Clipping, NewClipping, Settings, Story } from "./model.js";

export const story = signal<Story>(newStory());
export const clippings = computed(() => story.value.clippings);
export const settings = computed(() => story.value.settings);

/** The article in the page's first text box. */
export const draftId = signal<string | null>(null);
export const draft = computed(() => clippings.value.find(({ id }) => id === draftId.value));

function setClippings(next: readonly Clipping[]) {
  story.value = { ...story.value, clippings: next };
}

export function changeSettings(change: Partial<Settings>) {
  story.value = { ...story.value, settings: { ...settings.value, ...change } };
}

export function addClippings(added: readonly NewClipping[]): Clipping[] {
  const made = added.map((fields) => ({ ...fields, id: newId() }));
  setClippings([...clippings.value, ...made]);
  return made;
}

export function changeClipping(id: string, change: Partial<NewClipping>) {
  setClippings(clippings.value.map((each) => (each.id === id ? { ...each, ...change } : each)));
}

/** Puts an article in the first text box, in place of the one there and all its details. */
export function replaceDraft(fields: NewClipping) {
  return batch(() => {
    setClippings(clippings.value.filter((each) => each !== draft.value));
    return (draftId.value = fields.text ? addClippings([fields])[0]!.id : null);
  });
}

export function editDraft(text: string) {
  if (draft.value && text) changeClipping(draft.value.id, { text });
  else replaceDraft({ text });
}

/** The articles removed from the open story, the latest last. */
let removed: { clipping: Clipping; index: number }[] = [];

export function removeClipping(id: string) {
  const index = clippings.value.findIndex((each) => each.id === id);
  removed.push({ clipping: clippings.value[index]!, index });
  setClippings(clippings.value.toSpliced(index, 1));
  tell("Article removed.", { label: "Undo", run: undoRemoval });
}

function undoRemoval() {
  const { clipping, index } = removed.pop()!;
  setClippings(clippings.value.toSpliced(index, 0, clipping));
  if (removed.length === 0) tell("Article restored.");
  else
    tell("Article restored. Another was removed before it.", { label: "Undo", run: undoRemoval });
}

export function openStory(next: Story) {
  removed = [];
  batch(() => {
    toast.value = null;
    story.value = next;
    draftId.value = null;
  });
}
