import { computed } from "@preact/signals";
import { chosen } from "../../results/annotations.js";
import { result } from "../../results/result.js";
import { counted, dayName, oneLine } from "../../wording.js";
import { articleElementId, goTo } from "../jump.js";

const UNDATED = "undated";
const DAY_MS = 86_400_000;

interface Stop {
  id: string;
  title: string;
  quoted: number;
  read: boolean;
}

/** Oldest first, and the undated last. */
const days = computed(() => {
  const byDate = new Map<string, Stop[]>();
  for (const { id, read = false } of result.value?.story.clippings ?? []) {
    const analysis = result.value!.readings.get(id)?.analysis;
    const date = analysis?.date ?? UNDATED;
    const title = oneLine(analysis?.headline ?? "Untitled article");
    if (!byDate.has(date)) byDate.set(date, []);
    byDate.get(date)!.push({ id, title, read, quoted: chosen.value.get(id)?.size ?? 0 });
  }
  return [...byDate].sort(([a], [b]) => (a < b ? -1 : 1));
});

function Dot({ id, title, quoted, read }: Stop) {
  const label = `${title}: ${read ? "already read" : `${counted(quoted, "sentence")} quoted`}`;
  return (
    <button
      class={`dot ${read ? "read" : quoted ? "quoted" : ""}`}
      title={label}
      aria-label={label}
      onClick={() => goTo(document.getElementById(articleElementId(id)), "start")}
    >
      {read && "✓"}
    </button>
  );
}

function noteOn(stops: Stop[]) {
  const quoted = stops.reduce((sum, stop) => sum + stop.quoted, 0);
  if (quoted > 0) return `${quoted} quoted`;
  return stops.every(({ read }) => read) ? "Read" : "";
}

/** A longer wait takes more room, but a year's does not squeeze the rest flat. */
function roomUntil(date: string, next = UNDATED) {
  return Math.sqrt((Date.parse(next) - Date.parse(date)) / DAY_MS) || 0;
}

export function Timeline() {
  if (days.value.flatMap(([, stops]) => stops).length < 2) return null;
  return (
    <nav class="timeline" aria-label="Timeline of the articles">
      <ol>
        {days.value.map(([date, stops], index, all) => (
          <li key={date} style={{ flexGrow: roomUntil(date, all[index + 1]?.[0]) }}>
            <span class="dots">
              {stops.map((stop) => (
                <Dot key={stop.id} {...stop} />
              ))}
            </span>
            <span class="day">
              {date === UNDATED
                ? "No date"
                : dayName(date, date.slice(0, 4) !== all[index - 1]?.[0].slice(0, 4))}
              <strong>{noteOn(stops)}</strong>
            </span>
          </li>
        ))}
      </ol>
    </nav>
  );
}
