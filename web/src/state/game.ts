// The game under way. The engine keeps nothing: every change asks about the whole position.

import { batch, effect, signal, untracked } from "@preact/signals";
import { Job } from "../engine/job";
import type { Advice, Turn } from "../engine/protocol";
import { lists, rules } from "./lists";
import { screen } from "./route";
import { saved } from "./saved";

const SUGGESTIONS = 5;
const NO_DRAFT: Turn = { word: "", colours: "" };

export const advising = new Job("advise");
export const tiling = new Job("tiles");

/** The advice on the saved position. It stays while a new turn is tried, and if that fails. */
export const advice = signal<Advice | undefined>(undefined);

/** Moves to a position if the engine takes it. */
async function moveTo(turns: Turn[], struckOut: string[], draft?: Turn): Promise<boolean> {
  const choice = lists.peek()?.choice;
  const position = { turns, struck_out: struckOut, rules: rules.peek(), suggestions: SUGGESTIONS };
  const outcome = choice && (await advising.ask(choice, position));
  if (!outcome || !("advice" in outcome)) return false;
  batch(() => {
    advice.value = outcome.advice;
    saved.turns.value = turns;
    saved.struckOut.value = outcome.advice.struck_out;
    if (draft) saved.draft.value = draft;
  });
  return true;
}

export function play(turn: Turn): Promise<boolean> {
  return moveTo([...saved.turns.peek(), turn], saved.struckOut.peek(), NO_DRAFT);
}

export function strikeOut(word: string): Promise<boolean> {
  return moveTo(saved.turns.peek(), [...saved.struckOut.peek(), word], NO_DRAFT);
}

export function restore(word: string): Promise<boolean> {
  const others = saved.struckOut.peek().filter((other) => other !== word);
  return moveTo(saved.turns.peek(), others);
}

/** The last turn comes back as the draft, since most undoing is for one wrong colour. */
export function undo(): Promise<boolean> {
  const turns = saved.turns.peek();
  return moveTo(turns.slice(0, -1), saved.struckOut.peek(), turns.at(-1));
}

/** Whether the saved game has begun and is not won. */
export function isUnderWay(): boolean {
  return /[.y]/.test(saved.turns.value.at(-1)?.colours ?? "");
}

export function startAnew(): void {
  batch(() => {
    saved.turns.value = [];
    saved.struckOut.value = [];
    saved.draft.value = NO_DRAFT;
    advice.value = undefined;
  });
  if (screen.peek() === "game") refresh();
}

export function refresh(): void {
  void moveTo(saved.turns.peek(), saved.struckOut.peek());
}

export function type(word: string): void {
  saved.draft.value = { word, colours: "" };
  // What was wrong with the last word says nothing about this one.
  if (!advising.isWorking) advising.reset();
}

effect(() => {
  if (lists.value) advice.value = undefined;
});

effect(() => {
  if (lists.value && rules.value && screen.value === "game") untracked(refresh);
});

let tiled = "";
effect(() => {
  const [choice, { word }] = [lists.value?.choice, saved.draft.value];
  // Colouring a tile changes the draft too.
  const question = `${choice?.key} ${word}`;
  if (!choice || question === tiled) return;
  tiled = question;
  if (word.trim()) void tiling.ask(choice, { word: word.trim() });
  else tiling.reset();
});
