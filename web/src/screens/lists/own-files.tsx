// The user's own lists, and how to read them.

import { effect, signal } from "@preact/signals";
import type { JSX } from "preact";
import { Job } from "../../engine/job";
import type { OwnFile, Reading, Role, Text } from "../../engine/protocol";
import { say } from "../../labels/language";
import { labels, roles } from "../../labels/lists";
import { Checkbox, submitting } from "../../parts/fields";
import { JobStatus, Problem } from "../../parts/status";
import { chooseOwn, lists, ownLists } from "../../state/lists";

const TEXT_SETTINGS = ["column", "encoding", "alphabet", "digraphs"] as const;
const SWITCHES = ["fold_accents", "skip_capitalized"] as const;

const job = new Job("load");
const files = signal<OwnFile[]>([]);
const problem = signal<Text | undefined>(undefined);
const reading = signal<Reading>({
  length: null,
  column: "",
  encoding: "",
  alphabet: "",
  digraphs: "",
  fold_accents: false,
  skip_capitalized: false,
});

// The form starts from the stored lists, so that one setting can be changed later.
effect(() => {
  const own = ownLists.value;
  files.value = own?.files ?? [];
  if (own) reading.value = own.reading;
});

function change(settings: Partial<Reading>): void {
  reading.value = { ...reading.value, ...settings };
}

async function attach(role: Role, file: File | undefined): Promise<void> {
  try {
    const added = file ? [{ role, name: file.name, bytes: await file.arrayBuffer() }] : [];
    files.value = [...files.value.filter((other) => other.role !== role), ...added];
    problem.value = undefined;
    job.reset();
  } catch {
    problem.value = labels.unreadable(file?.name ?? "");
  }
}

function use(): void {
  if (files.value.some((file) => file.role === "dictionary")) {
    const key = `own ${Date.now()}`;
    void chooseOwn({ source: "own", key, files: files.value, reading: reading.value }, job);
  } else {
    problem.value = labels.needsDictionary;
  }
}

export function OwnFiles(): JSX.Element {
  const read = lists.value?.choice.source === "own" ? job.result : undefined;
  return (
    <section class="card" aria-labelledby="own-file">
      <h2 id="own-file">{say(labels.ownFile)}</h2>
      <p class="hint">{say(labels.ownFileHint)}</p>
      <form class="stack" onSubmit={submitting(use)}>
        <FileField of="dictionary" />
        <FileField of="answers" />
        <MoreSettings />
        <button type="submit" class="primary">
          {say(labels.use)}
        </button>
      </form>
      {problem.value && <Problem>{say(problem.value)}</Problem>}
      <p role="status">
        {read &&
          `${say(labels.inUse)} ${say(labels.size(read.answers, read.guesses, read.length))}`}
      </p>
      <JobStatus job={job} />
    </section>
  );
}

/** The browser's own control would speak the browser's language, not the page's. */
function FileField({ of: role }: { of: Role }): JSX.Element {
  const file = files.value.find((other) => other.role === role);
  const onChange = async (input: HTMLInputElement): Promise<void> => {
    if (input.files?.[0]) await attach(role, input.files[0]);
    // Otherwise choosing the same file again, once it is mended, would be no change.
    input.value = "";
  };
  return (
    <div class="file">
      <label>
        <span class="name">{say(roles[role])}</span>
        <input type="file" class="unseen" onChange={(event) => onChange(event.currentTarget)} />
        <span class="button">{say(labels.chooseFile)}</span>
        <span class="hint">{file?.name ?? say(labels.noFile)}</span>
      </label>
      {file && (
        <button
          type="button"
          class="quiet"
          aria-label={`${say(labels.removeFile)} ${file.name}`}
          onClick={() => attach(role, undefined)}
        >
          {say(labels.removeFile)}
        </button>
      )}
    </div>
  );
}

function MoreSettings(): JSX.Element {
  const setLength = (text: string): void => change({ length: text ? Number(text) : null });
  return (
    <details>
      <summary>{say(labels.more)}</summary>
      <div class="stack">
        <p class="hint">{say(labels.moreHint)}</p>
        <label class="field">
          {say(labels.length)}
          <input
            type="number"
            min={1}
            max={99}
            value={reading.value.length ?? ""}
            onInput={(event) => setLength(event.currentTarget.value)}
          />
        </label>
        {TEXT_SETTINGS.map((name) => (
          <label class="field" key={name}>
            {say(labels[name])}
            <input
              type="text"
              autocapitalize="none"
              spellcheck={false}
              value={reading.value[name]}
              onInput={(event) => change({ [name]: event.currentTarget.value })}
            />
          </label>
        ))}
        {SWITCHES.map((name) => (
          <Checkbox
            key={name}
            label={labels[name]}
            checked={reading.value[name]}
            onChange={(checked) => change({ [name]: checked })}
          />
        ))}
        <FileField of="weights" />
        <FileField of="affixes" />
      </div>
    </details>
  );
}
