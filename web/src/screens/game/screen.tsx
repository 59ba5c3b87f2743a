// Help in a game: the guesses so far, the next one, and what is left.

import type { JSX } from "preact";
import type { Advice } from "../../engine/protocol";
import { labels } from "../../labels/game";
import { say } from "../../labels/language";
import { HardMode } from "../../parts/fields";
import { Icon } from "../../parts/icon";
import { JobStatus, Notices } from "../../parts/status";
import { TileRow } from "../../parts/tiles";
import { advice, advising, refresh, startAnew, undo } from "../../state/game";
import { saved } from "../../state/saved";
import { reviewGame } from "../review/screen";
import { Entry, focusTurn, TURN_HEADING } from "./entry";
import { Alternatives, StruckOut, WordsLeft } from "./words";

export function GameScreen(): JSX.Element {
  const now = advice.value;
  return (
    <div class="columns">
      <div class="stack">
        {now && now.rows.length > 0 && <Played advice={now} />}
        {!now ? <Waiting /> : now.is_won ? <Won advice={now} /> : <Entry advice={now} />}
        {now && !now.is_won && now.guess > now.max_guesses && <ReviewButton advice={now} />}
        <HardMode />
      </div>
      {now && !now.is_won && (
        <div class="stack">
          <Alternatives advice={now} />
          <WordsLeft key={now.guess} advice={now} />
          <StruckOut words={now.struck_out} />
        </div>
      )}
    </div>
  );
}

function NewGame(): JSX.Element {
  return (
    <button type="button" onClick={startAnew}>
      {say(labels.newGame)}
    </button>
  );
}

function Played({ advice }: { advice: Advice }): JSX.Element {
  return (
    <section class="played" aria-label={say(labels.played)}>
      <ol>
        {advice.rows.map((row, index) => (
          <li key={index}>
            <TileRow word={row.word} tiles={row.tiles} colours={row.colours} />
          </li>
        ))}
      </ol>
      <div class="actions">
        <button type="button" onClick={() => undo().then(focusTurn)}>
          <Icon name="undo" />
          {say(labels.undo)}
        </button>
        <NewGame />
      </div>
      <Notices notices={advice.rows.flatMap((row) => row.doubt ?? [])} />
    </section>
  );
}

/** Before the first advice, and when other lists refuse the saved game. */
function Waiting(): JSX.Element {
  const status = advising.status.value;
  const isRefused = status.is === "over" && !("crash" in status.reply);
  return (
    <section class="card">
      {isRefused && <p>{say(labels.otherLists)}</p>}
      <JobStatus job={advising} onRetry={refresh} />
      {(isRefused || saved.turns.value.length > 0) && !advising.isWorking && <NewGame />}
    </section>
  );
}

function ReviewButton({ advice: { rows, is_won } }: { advice: Advice }): JSX.Element {
  const words = rows.map((row) => row.word);
  return (
    <button type="button" class={is_won ? "primary" : ""} onClick={() => reviewGame(words, is_won)}>
      {say(labels.review)}
    </button>
  );
}

function Won({ advice }: { advice: Advice }): JSX.Element {
  return (
    <section class="card">
      <h2 id={TURN_HEADING} tabIndex={-1}>
        {say(labels.won(advice.rows.length))}
      </h2>
      <ReviewButton advice={advice} />
      <JobStatus job={advising} />
    </section>
  );
}
