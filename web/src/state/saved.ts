// What a reload keeps. tests/formats/ has a sample of each version.

import { effect, signal } from "@preact/signals";
import * as v from "valibot";
import { PRESET_NAMES } from "./presets";

const STORAGE_KEY = "haselo";

const Turn = v.object({ word: v.string(), colours: v.pipe(v.string(), v.regex(/^[.yg]*$/)) });

const Saved = v.object({
  version: v.literal(1),
  /** Null until the user picks one. */
  language: v.nullable(v.picklist(["pl", "en"])),
  lists: v.picklist([...PRESET_NAMES, "own"]),
  hard: v.boolean(),
  turns: v.array(Turn),
  struck_out: v.array(v.string()),
  /** The turn being entered. An empty word stands for the suggested one. */
  draft: Turn,
});
type Saved = v.InferOutput<typeof Saved>;

const FIRST_VISIT: Saved = {
  version: 1,
  language: null,
  lists: "pl-everyday",
  hard: false,
  turns: [],
  struck_out: [],
  draft: { word: "", colours: "" },
};

function read(): Saved {
  try {
    return v.parse(Saved, JSON.parse(localStorage.getItem(STORAGE_KEY) ?? ""));
  } catch {
    return FIRST_VISIT;
  }
}

const atStart = read();

export const saved = {
  language: signal(atStart.language),
  lists: signal(atStart.lists),
  hard: signal(atStart.hard),
  turns: signal(atStart.turns),
  struckOut: signal(atStart.struck_out),
  draft: signal(atStart.draft),
};

/** Whether the browser has refused to store something. */
export const isForgetful = signal(false);

effect(() => {
  const now: Saved = {
    version: 1,
    language: saved.language.value,
    lists: saved.lists.value,
    hard: saved.hard.value,
    turns: saved.turns.value,
    struck_out: saved.struckOut.value,
    draft: saved.draft.value,
  };
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify(now));
  } catch {
    isForgetful.value = true;
  }
});
