// The lists in use, and the rules.

import { batch, computed, effect, signal } from "@preact/signals";
import { createStore, del, get, set } from "idb-keyval";
import { Job } from "../engine/job";
import type { ListsChoice, ListsSummary, OwnLists, Rules, Text } from "../engine/protocol";
import { listsOf, type Preset } from "./presets";
import { isForgetful, saved } from "./saved";

const OWN_LISTS_KEY = "own-lists-1";
const DEFAULT: Preset = "pl-everyday";

/** The user's files are too large for localStorage. */
const store = createStore("haselo", "files");

export interface LoadedLists extends ListsSummary {
  choice: ListsChoice;
  notices: Text[];
}

export const loading = new Job("load");
export const lists = signal<LoadedLists | undefined>(undefined);
export const ownLists = signal<OwnLists | undefined>(undefined);
export const rules = computed<Rules>(() => ({ hard: saved.hard.value }));

/** Lists that cannot be read change nothing. */
async function load(choice: ListsChoice, name: Preset | "own", job = loading): Promise<boolean> {
  const summary = await job.ask(choice, {});
  const status = job.status.peek();
  if (!summary || status.is !== "over" || !("notices" in status.reply)) return false;
  const { notices } = status.reply;
  batch(() => {
    lists.value = { ...summary, choice, notices };
    saved.lists.value = name;
  });
  return true;
}

export async function choosePreset(preset: Preset): Promise<void> {
  await load(listsOf(preset), preset);
}

export async function chooseOwn(own: OwnLists, job = loading): Promise<void> {
  if (!(await load(own, "own", job)) || own === ownLists.peek()) return;
  ownLists.value = own;
  await stored(() => set(OWN_LISTS_KEY, own, store));
}

export async function forgetOwn(): Promise<void> {
  ownLists.value = undefined;
  await stored(() => del(OWN_LISTS_KEY, store));
  if (saved.lists.peek() === "own") await choosePreset(DEFAULT);
}

export async function restoreLists(): Promise<void> {
  const name = saved.lists.peek();
  if (name !== "own") void choosePreset(name);
  const own = await stored(() => get<OwnLists>(OWN_LISTS_KEY, store));
  ownLists.value = own;
  if (name === "own" && !(own && (await load(own, name)))) await choosePreset(DEFAULT);
}

/** Empties a job whenever its answer would be about other lists or rules. */
export function resetOnChange(job: { reset(): void }): void {
  effect(() => {
    if (lists.value && rules.value) job.reset();
  });
}

async function stored<T>(action: () => Promise<T>): Promise<T | undefined> {
  try {
    return await action();
  } catch {
    isForgetful.value = true;
    return undefined;
  }
}
