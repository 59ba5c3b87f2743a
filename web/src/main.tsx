// The frame around the screens.

import { effect } from "@preact/signals";
import { type JSX, render } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { common, screens } from "./labels/common";
import { language, say } from "./labels/language";
import { Icon } from "./parts/icon";
import { JobStatus, Notices } from "./parts/status";
import { GameScreen } from "./screens/game/screen";
import { nameOf } from "./screens/lists/presets";
import { ListsScreen } from "./screens/lists/screen";
import { OpenersScreen } from "./screens/openers/screen";
import { ReviewScreen } from "./screens/review/screen";
import { lists, loading, restoreLists } from "./state/lists";
import { SCREENS, type Screen, screen } from "./state/route";
import { isForgetful, saved } from "./state/saved";

const VIEWS: Record<Screen, () => JSX.Element> = {
  openers: OpenersScreen,
  game: GameScreen,
  review: ReviewScreen,
  lists: ListsScreen,
};

function Header(): JSX.Element {
  const other = language.value === "pl" ? "en" : "pl";
  const switchLanguage = (): void => {
    saved.language.value = other;
  };
  return (
    <header>
      <p class="brand">
        <strong>haselo</strong> <span>{say(common.tagline)}</span>
      </p>
      <nav aria-label={say(common.screens)}>
        {SCREENS.map((name) => (
          <a key={name} href={`#${name}`} aria-current={name === screen.value && "page"}>
            <Icon name={name} />
            {say(screens[name])}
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
  const name = screen.value;
  const View = VIEWS[name];
  const title = useRef<HTMLHeadingElement>(null);
  const shown = useRef(name);
  useEffect(() => {
    if (shown.current === name) return;
    shown.current = name;
    title.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [name]);

  return (
    <>
      <Header />
      <main>
        <h1 class="unseen" tabIndex={-1} ref={title}>
          {say(screens[name])}
        </h1>
        {isForgetful.value && <Notices notices={[common.forgetful]} />}
        {lists.value || name === "lists" ? (
          <View />
        ) : (
          <JobStatus job={loading} onRetry={restoreLists} />
        )}
      </main>
      <footer>
        {lists.value && (
          <p>
            {say(common.listInUse)} <a href="#lists">{nameOf(lists.value.choice)}</a>
          </p>
        )}
        <p>{say(common.privacy)}</p>
      </footer>
    </>
  );
}

effect(() => {
  document.documentElement.lang = language.value;
  document.title = `haselo: ${say(screens[screen.value])}`;
});

void restoreLists();
const root = document.getElementById("app");
if (root) render(<App />, root);
