// Who made the embedded lists and code, and under which licences.

import type { JSX } from "preact";
import { Job } from "../../engine/job";
import { say } from "../../labels/language";
import { labels } from "../../labels/lists";
import { JobStatus } from "../../parts/status";
import { lists } from "../../state/lists";

/** Put in by tools/build.ts. */
declare const LICENCES: { title: string; text: string }[];

const job = new Job("credits");

function load(): void {
  if (lists.value && !job.result) void job.ask(lists.value.choice, {});
}

export function Credits(): JSX.Element {
  return (
    <details class="card credits" onToggle={load}>
      <summary>{say(labels.credits)}</summary>
      <div class="stack">
        <p>{say(labels.changes)}</p>
        <JobStatus job={job} onRetry={load} />
        <dl class="stack">
          {job.result?.map(({ name, credit, licence }) => (
            <div key={name}>
              <dt class="word">{name}</dt>
              <dd>
                {say(credit)} <span class="hint">({licence})</span>
              </dd>
            </div>
          ))}
        </dl>
        <p>{say(labels.licenceTexts)}</p>
        {LICENCES.map(({ title, text }) => (
          <details key={title} lang="en">
            <summary>{title}</summary>
            <pre>{text}</pre>
          </details>
        ))}
      </div>
    </details>
  );
}
