/** The papers' variants and weights. Whatever is left blank takes the package's default. */
import type { Level, Weights } from "gistmark";
import type { Settings } from "../../story/model.js";
import { changeSettings, settings } from "../../story/state.js";
import { featureName, LEVELS } from "../../wording.js";
import { Amount, Check, Choice } from "../controls.js";

const VARIANTS = {
  position: { P1: "P1: within the budget", P2: "P2: nearer the top", P3: "P3: nearer either end" },
  length: { L1: "L1: longer is better", L2: "L2: short is worse" },
  tfidf: { T1: "T1: raw counts", T2: "T2: repeated words", T3: "T3: damped counts" },
  headline: { H1: "H1: shared words", H2: "H2: shared names" },
};
const ALL_LEVELS = Object.keys(LEVELS) as Level[];

const withoutBlanks = <Fields extends object>(fields: Fields) =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as Fields;

function optionsOf<Method extends "weighted" | "hierarchy" | "synsem">(method: Method) {
  const options = settings.value[method];
  const change = (part: Partial<Settings[Method]>) =>
    changeSettings({ [method]: withoutBlanks({ ...options, ...part }) });
  return [options, change] as const;
}

function WeightFields<Name extends string>(props: {
  names: readonly Name[];
  weights: Weights<Name> | undefined;
  onChange: (change: { weights: Weights<Name> }) => void;
}) {
  const { names, weights, onChange } = props;
  return (
    <fieldset class="stack">
      <legend class="eyebrow">Weights</legend>
      {names.map((name) => (
        <Amount
          key={name}
          label={featureName(name)}
          value={weights?.[name]}
          onChange={(weight) =>
            onChange({ weights: withoutBlanks({ ...weights, [name]: weight }) })
          }
        />
      ))}
    </fieldset>
  );
}

export function WeightedOptions() {
  const [options, change] = optionsOf("weighted");
  const features = Object.keys(VARIANTS) as (keyof typeof VARIANTS)[];
  return (
    <>
      <fieldset class="stack">
        <legend class="eyebrow">Variants</legend>
        {features.map((feature) => (
          <Choice<string>
            key={feature}
            label={featureName(feature)}
            choices={{ "": "Default", ...VARIANTS[feature] }}
            value={options[feature] ?? ""}
            onChange={(variant) => change({ [feature]: variant || undefined })}
          />
        ))}
        <Check
          label="Learn patterns from these articles"
          value={options.patterns === "auto"}
          onChange={(on) => change({ patterns: on ? "auto" : undefined })}
        />
      </fieldset>
      <WeightFields names={[...features, "patterns"]} weights={options.weights} onChange={change} />
    </>
  );
}

export function HierarchyOptions() {
  const [options, change] = optionsOf("hierarchy");
  const { levels = ALL_LEVELS, combine = "tiebreak", dropQuotes = true } = options;
  const setLevel = (place: number, level: Level | "") => {
    // A level that is already in use trades places with the one that it replaces.
    const next = levels.map((each): Level | "" => (each === level ? (levels[place] ?? "") : each));
    next[place] = level;
    change({ levels: next.filter((each) => each !== "") });
  };
  return (
    <>
      <fieldset class="stack">
        <legend class="eyebrow">Levels</legend>
        {ALL_LEVELS.slice(0, levels.length + 1).map((_, place) => (
          <Choice<Level | "">
            key={place}
            label={`Level ${place + 1}`}
            choices={place === 0 ? LEVELS : { ...LEVELS, "": "None" }}
            value={levels[place] ?? ""}
            onChange={(level) => setLevel(place, level)}
          />
        ))}
      </fieldset>
      <Choice
        label="Combine as"
        choices={{ tiebreak: "Tie-breaks, in order", linear: "A weighted sum" }}
        value={combine}
        onChange={(combine) => change({ combine, weights: undefined })}
      />
      {combine === "linear" && (
        <WeightFields names={levels} weights={options.weights} onChange={change} />
      )}
      <Amount
        label="Overlap that counts as read (0 to 1)"
        value={options.knownOverlap}
        onChange={(knownOverlap) => change({ knownOverlap })}
      />
      <Check
        label="Leave out quotations"
        value={dropQuotes}
        onChange={(dropQuotes) => change({ dropQuotes })}
      />
    </>
  );
}

export function SynsemOptions() {
  const [{ weights }, change] = optionsOf("synsem");
  return (
    <WeightFields names={["position", "wordnet", "textrank"]} weights={weights} onChange={change} />
  );
}
