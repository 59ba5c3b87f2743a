// The frame around the screens.

import { computed, effect } from "@preact/signals";
import { type JSX, render } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { common } from "./labels/common";
import { language, say } from "./labels/language";
import { guardDoubleTaps } from "./parts/double-tap";
import { Drawing } from "./parts/icon";
import { Announcements } from "./parts/news";
import * as all from "./screens/generated";
import { Restoring } from "./screens/lists/encodings";
import { nameOf } from "./screens/lists/presets";
import type { Screen } from "./screens/screen";
import { lists } from "./state/lists";
import { workOffline } from "./state/offline";
import { route } from "./state/route";
import { chosenLanguage } from "./state/settings";

const SCREENS: Screen[] = Object.values(all).sort((a, b) => a.place - b.place);

const screen = computed(
  () => SCREENS.find(({ name }) => name === route.value) ?? all.openersScreen,
);

function Header(): JSX.Element {
  const other = language.value === "pl" ? "en" : "pl";
  const switchLanguage = (): void => {
    chosenLanguage.value = other;
  };
  return (
    <header>
      <p class="brand">
        <strong>haselo</strong> <span>{say(common.tagline)}</span>
      </p>
      <nav aria-label={say(common.screens)}>
        {SCREENS.map(({ name, icon, title }) => (
          <a key={name} href={`#${name}`} aria-current={name === screen.value.name && "page"}>
            <Drawing path={icon} />
            {say(title)}
          </a>
        ))}
      </nav>
      <button type="button" class="quiet" lang={other} onClick={switchLanguage}>
        {say(common.otherLanguage)}
      </button>
    </header>
  );
}

function App(): JSX.Element {
  const { name, title, needsNoLists, View } = screen.value;
  const heading = useRef<HTMLHeadingElement>(null);
  const shown = useRef(name);
  useEffect(() => {
    if (shown.current === name) return;
    shown.current = name;
    heading.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [name]);

  return (
    <>
      <Header />
      <main>
        <h1 class="unseen" tabIndex={-1} ref={heading}>
          {say(title)}
        </h1>
        {lists.value || needsNoLists ? <View /> : <Restoring />}
      </main>
      <footer>
        {lists.value && (
          <p>
            {say(common.listInUse)} <a href="#lists">{nameOf(lists.value.choice)}</a>
          </p>
        )}
        <p>{say(common.privacy)}</p>
      </footer>
      <Announcements />
    </>
  );
}

effect(() => {
  document.documentElement.lang = language.value;
  document.title = `haselo: ${say(screen.value.title)}`;
});

guardDoubleTaps();
void workOffline();
const root = document.getElementById("app");
if (root) render(<App />, root);
