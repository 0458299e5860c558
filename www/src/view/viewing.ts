/** How the reader is looking at the story. None of this is stored. */
import { computed, signal } from "@preact/signals";

/** A place in an article. */
export interface Place {
  id: string;
  offset: number;
}

export const shading = signal(false);
export const colouringNames = signal(false);

/** The sentence whose choice is being explained. */
export const explained = signal<Place | null>(null);

/** Every sentence's score is a lot to send from the worker, so it is asked for only when shown. */
export const needsScores = computed(() => shading.value || explained.value !== null);
