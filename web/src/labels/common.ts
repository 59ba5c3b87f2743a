// Labels that several screens share. A label is a Text, so one that lacks a language cannot be said.

import type { Text } from "../engine/protocol";
import type { Screen } from "../state/route";
import { inEnglish, inPolish } from "./language";

export type Labels = Record<string, Text | ((...values: never[]) => Text)>;

export const screens: Record<Screen, Text> = {
  openers: { en: "What to type", pl: "Co wpisać" },
  game: { en: "Game help", pl: "Pomoc w grze" },
  review: { en: "Review", pl: "Ocena gry" },
  lists: { en: "Word lists", pl: "Listy słów" },
};

export const colours = {
  g: { en: "green", pl: "zielone" },
  y: { en: "yellow", pl: "żółte" },
  ".": { en: "grey", pl: "szare" },
} satisfies Labels;

export const meanings = {
  g: { en: "right place", pl: "na miejscu" },
  y: { en: "elsewhere", pl: "gdzie indziej" },
  ".": { en: "not there", pl: "nie ma" },
} satisfies Labels;

export const common = {
  tagline: { en: "a helper for word games", pl: "pomocnik w grach słownych" },
  screens: { en: "Screens", pl: "Ekrany" },
  otherLanguage: { en: "Polski", pl: "English" },
  working: { en: "Working…", pl: "Liczę…" },
  cancel: { en: "Cancel", pl: "Przerwij" },
  cancelled: { en: "Cancelled.", pl: "Przerwano." },
  retry: { en: "Try again", pl: "Spróbuj ponownie" },
  crashed: (cause: string) => ({
    en: `The calculation failed. The browser may be too old, or short of memory. (${cause})`,
    pl: `Obliczenia się nie powiodły. Przeglądarka może być za stara albo mieć za mało pamięci. (${cause})`,
  }),
  forgetful: {
    en: "This browser does not let the page save everything, so a reload may lose your game or your files.",
    pl: "Przeglądarka nie pozwala stronie wszystkiego zapisać, więc po odświeżeniu gra lub pliki mogą przepaść.",
  },
  proved: { en: "Proved", pl: "Udowodnione" },
  unproved: { en: "Not proved", pl: "Bez dowodu" },
  hardMode: { en: "Hard mode", pl: "Tryb trudny" },
  hardModeHint: {
    en: "Every guess must use the letters found so far.",
    pl: "W każdej próbie trzeba użyć odkrytych już liter.",
  },
  extraLetters: { en: "Extra letters", pl: "Dodatkowe litery" },
  colourKey: { en: "What the colours mean", pl: "Co znaczą kolory" },
  listInUse: { en: "Word list:", pl: "Lista słów:" },
  privacy: {
    en: "Works offline. Nothing that you type leaves this device.",
    pl: "Działa bez internetu. Nic, co wpiszesz, nie opuszcza tego urządzenia.",
  },
  words: (count: number) => ({
    en: inEnglish(count, "word", "words"),
    pl: inPolish(count, "słowo", "słowa", "słów"),
  }),
} satisfies Labels;
