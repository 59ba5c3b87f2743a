// The next guess: the suggestion, a field for another word, and tiles to colour.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { Advice, Suggestion, TiledWord } from "../../engine/protocol";
import { colours as colourNames } from "../../labels/common";
import { labels } from "../../labels/game";
import { language, percent, say, sentence } from "../../labels/language";
import { stepAside, submitting, WordField } from "../../parts/fields";
import { JobStatus, Notices, Problem } from "../../parts/status";
import { COLOURS, type Colour, ColourKey, colourAt, Tile } from "../../parts/tiles";
import { advising, play, strikeOut, tiling, type } from "../../state/game";
import { lists } from "../../state/lists";
import { saved } from "../../state/saved";

export const TURN_HEADING = "turn";
const TILES = "tiles-to-colour";

/** Brings the new advice into view, and has a screen reader say it. */
export function focusTurn(hasChanged = true): void {
  if (!hasChanged) return;
  requestAnimationFrame(() => {
    const heading = document.getElementById(TURN_HEADING);
    heading?.focus({ preventScroll: true });
    heading?.closest("section")?.scrollIntoView({ block: "nearest" });
  });
}

export function Entry({ advice }: { advice: Advice }): JSX.Element {
  const draft = saved.draft.value;
  const best = advice.suggestions[0];
  const shown = draft.word.trim() ? tiling.result : best;
  // A word that is still being typed is not yet wrong.
  const finishedWord = useSignal<string | undefined>(undefined);
  const status = tiling.status.value;
  const reply = status.is === "over" && finishedWord.value === draft.word && status.reply;

  const toTiles = (): void => {
    finishedWord.value = draft.word;
    const row = document.getElementById(TILES);
    if (shown || tiling.isWorking) (row?.querySelector("button") ?? row)?.focus();
  };
  const confirm = (): void => {
    finishedWord.value = draft.word;
    if (!shown) return;
    const colours = shown.tiles.map((_, place) => colourAt(draft.colours, place)).join("");
    void play({ word: shown.word, colours }).then(focusTurn);
  };

  return (
    <section class="card entry" aria-labelledby={TURN_HEADING}>
      <h2 id={TURN_HEADING} tabIndex={-1}>
        <span class="eyebrow">
          {say(labels.guess(advice.guess, advice.max_guesses))} ·{" "}
          {say(labels.wordsLeft(advice.words_left.length))}
        </span>{" "}
        {best && (
          <span>
            {say(labels.tryWord)} <strong class="suggestion">{best.word}</strong>
          </span>
        )}
      </h2>
      {best && <p class="hint">{reason(best)}</p>}
      <Notices notices={advice.tier_notice ? [advice.tier_notice] : []} />
      <form class="stack" onSubmit={submitting(confirm)}>
        <WordField label={labels.otherWord} value={draft.word} onChange={type} onEnter={toTiles} />
        {reply && "refusal" in reply && <Problem>{sentence(reply.refusal)}</Problem>}
        <Palette shown={shown} colours={draft.colours} />
        <Clash />
        <button type="submit" class="primary">
          {say(labels.confirm)}
        </button>
      </form>
      <JobStatus job={advising} />
      {shown && (
        <button type="button" class="quiet" onClick={() => strikeOut(shown.word).then(focusTurn)}>
          {say(labels.refused)}
        </button>
      )}
    </section>
  );
}

function reason({ chance }: Suggestion): string {
  if (chance === 1) return say(labels.certain);
  return say(chance > 0 ? labels.mayWin(percent(chance)) : labels.cannotWin);
}

function Palette(props: { shown: TiledWord | undefined; colours: string }): JSX.Element {
  const tiles = props.shown?.tiles ?? Array<string>(lists.value?.length ?? 0).fill("");
  const colours = tiles.map((_, place) => colourAt(props.colours, place));
  const cycle = (place: number, colour: Colour): void => {
    const next = COLOURS[COLOURS.indexOf(colour) + 1] ?? ".";
    saved.draft.value = { ...saved.draft.value, colours: colours.with(place, next).join("") };
  };
  return (
    <fieldset>
      <legend>{say(labels.tapTiles)}</legend>
      <div class="tiles" id={TILES} dir="auto">
        {colours.map((colour, place) => {
          const letter = tiles[place] ?? "";
          return (
            <button
              key={place}
              type="button"
              aria-disabled={!props.shown}
              aria-label={`${say(labels.tile(place + 1, letter))}: ${say(colourNames[colour])}`}
              onKeyDown={stepAside}
              onClick={() => props.shown && cycle(place, colour)}
            >
              {props.shown ? <Tile letter={letter} colour={colour} /> : <span class="tile blank" />}
            </button>
          );
        })}
      </div>
      <ColourKey />
    </fieldset>
  );
}

/** Says why the colours cannot all be right. */
function Clash(): JSX.Element | null {
  const { result, asked } = advising;
  if (!result || "advice" in result) return null;
  if ("flaw" in result) return <Problem>{say(labels[result.flaw])}</Problem>;
  const words = result.clash.map((turn) => asked?.turns[turn]?.word.toUpperCase() ?? "");
  const named = new Intl.ListFormat(language.value).format(words);
  return (
    <Problem>
      {say(words.length > 1 ? labels.impossibleTogether(named) : labels.impossibleAlone(named))}{" "}
      {say(labels.orOtherList)}
    </Problem>
  );
}
