/** Small controls that several panels share. */
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Answer } from "../results/useAnswer.js";

interface Control<Value> {
  label: string;
  value: Value;
  onChange: (value: Value) => void;
}

export function Check({ label, value, onChange, pill }: Control<boolean> & { pill?: boolean }) {
  return (
    <label class="check">
      <input
        type="checkbox"
        role={pill ? "switch" : undefined}
        checked={value}
        onChange={(event) => {
          const box = event.currentTarget;
          const wanted = box.checked;
          // The change may be refused, and then nothing is drawn again.
          box.checked = value;
          onChange(wanted);
        }}
      />
      {label}
    </label>
  );
}

export function Choice<Value extends string>(
  props: Control<Value> & { choices: Partial<Record<Value, string>> },
) {
  return (
    <label class="row">
      <span>{props.label}</span>
      <select
        value={props.value}
        onChange={(event) => props.onChange(event.currentTarget.value as Value)}
      >
        {Object.entries<string | undefined>(props.choices).map(([key, name]) => (
          <option key={key} value={key}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

/** A number that may be left blank, for the package's default. */
export function Amount({ label, value, onChange }: Control<number | undefined>) {
  // What was typed is shown, so that "0." is not rewritten as "0" midway.
  const [typed, setTyped] = useState({ text: "", value: undefined as number | undefined });
  return (
    <label class="row">
      <span>{label}</span>
      <input
        type="number"
        min="0"
        step="any"
        placeholder="default"
        value={typed.value === value ? typed.text : (value ?? "")}
        onInput={({ currentTarget: { value: text } }) => {
          const amount = text === "" ? undefined : Number(text);
          setTyped({ text, value: amount });
          onChange(amount);
        }}
      />
    </label>
  );
}

/** A section whose content does no work until it is opened. */
export function Fold(props: { title: string; hint?: string; children: ComponentChildren }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <details class="fold" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        {props.title} <span class="quiet">{props.hint}</span>
      </summary>
      {isOpen && <div class="stack">{props.children}</div>}
    </details>
  );
}

export function Awaited<Value>(props: {
  answer: Answer<Value>;
  waiting: string;
  children: (value: Value) => ComponentChildren;
}) {
  const { value, problem, pending } = props.answer;
  return (
    <div class="stack" aria-busy={pending}>
      {problem ? (
        <p class="problem" role="alert">
          {problem}
        </p>
      ) : value === undefined ? (
        <p class="quiet waiting">{props.waiting}</p>
      ) : (
        props.children(value)
      )}
    </div>
  );
}

/** Labelled bars from a shared zero. Negative values run to its left. */
export function Bars(props: {
  label: string;
  rows: { name: string; value: number; note: string }[];
}) {
  const values = props.rows.map(({ value }) => value);
  const least = Math.min(0, ...values);
  const span = Math.max(0, ...values) - least || 1;
  const percent = (length: number) => `${(100 * length) / span}%`;
  return (
    <ul class="bars" aria-label={props.label}>
      {props.rows.map(({ name, value, note }) => (
        <li key={name}>
          <span>{name}</span>
          <span class="track">
            <span
              class={value < 0 ? "bar against" : "bar"}
              style={{ left: percent(Math.min(0, value) - least), width: percent(Math.abs(value)) }}
            />
          </span>
          <span class="figure">{note}</span>
        </li>
      ))}
    </ul>
  );
}

export function Close({ label, onClick }: { label: string; onClick: () => void }) {
  return (
    <button class="close" aria-label={label} onClick={onClick}>
      <svg viewBox="0 0 12 12" aria-hidden="true">
        <path d="M2 2l8 8M10 2l-8 8" />
      </svg>
    </button>
  );
}
