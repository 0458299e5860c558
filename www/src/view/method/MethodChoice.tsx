import type { Method } from "gistmark";
import { changeSettings, settings } from "../../story/state.js";
import { METHODS } from "../../wording.js";
import { Choice, Fold } from "../controls.js";
import { HierarchyOptions, SynsemOptions, WeightedOptions } from "./Advanced.js";

export const METHOD_NAMES = Object.fromEntries(
  Object.entries(METHODS).map(([method, { name }]) => [method, name]),
) as Record<Method, string>;

const ADVANCED = { weighted: WeightedOptions, hierarchy: HierarchyOptions, synsem: SynsemOptions };

export function MethodChoice() {
  const { method } = settings.value;
  const Options = method === "learned" || method === "lead" ? null : ADVANCED[method];
  return (
    <>
      <Choice
        label="Method"
        choices={METHOD_NAMES}
        value={method}
        onChange={(method) => changeSettings({ method })}
      />
      <p class="quiet">{METHODS[method].about}</p>
      {Options && (
        <Fold title="Advanced" hint="variants and weights">
          <Options />
          <button onClick={() => changeSettings({ [method]: {} })}>Restore the defaults</button>
        </Fold>
      )}
    </>
  );
}
