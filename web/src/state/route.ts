// The screen that is shown. It lives in the address, so Back and a reload work.

import { signal } from "@preact/signals";

export const SCREENS = ["openers", "game", "review", "lists"] as const;
export type Screen = (typeof SCREENS)[number];

function addressed(): Screen {
  return SCREENS.find((name) => location.hash === `#${name}`) ?? "openers";
}

export const screen = signal(addressed());

addEventListener("hashchange", () => {
  screen.value = addressed();
});

export function goTo(name: Screen): void {
  location.hash = name;
}
