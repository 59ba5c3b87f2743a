// What there is to say besides a result: progress, notices, refusals, and whether it is proved.

import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Job } from "../engine/job";
import type { Kind, Progress, Text } from "../engine/protocol";
import { common } from "../labels/common";
import { percent, say, sentence } from "../labels/language";
import { lists } from "../state/lists";
import { Icon } from "./icon";

export function Problem({ children }: { children: ComponentChildren }): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    box.current?.scrollIntoView({ block: "nearest" });
  }, []);
  return (
    <div class="message problem" role="alert" ref={box}>
      {children}
    </div>
  );
}

export function Notices({ notices }: { notices: Text[] }): JSX.Element {
  return (
    <>
      {notices.map((notice) => (
        <p class="message notice" key={notice.en}>
          {sentence(notice)}
        </p>
      ))}
    </>
  );
}

function Working(props: { progress: Progress | undefined; onCancel(): void }): JSX.Element {
  const { progress } = props;
  const label = say(progress?.stage ?? common.working);
  return (
    <div class="working">
      {/* A new element, since a bar that has had a value cannot lose it. */}
      <div key={progress ? "known" : "unknown"}>
        <span>{progress ? `${label}: ${percent(progress.share)}` : label}</span>
        <progress aria-label={label} {...(progress && { value: progress.share })} />
      </div>
      <button type="button" onClick={props.onCancel}>
        {say(common.cancel)}
      </button>
    </div>
  );
}

interface JobStatusProps<K extends Kind> {
  job: Job<K>;
  /** For work that no button of the user's starts. */
  onRetry?: (() => void) | undefined;
}

export function JobStatus<K extends Kind>({ job, onRetry }: JobStatusProps<K>): JSX.Element {
  const status = job.status.value;
  const reply = status.is === "over" ? status.reply : undefined;
  const isStuck = status.is === "cancelled" || (reply && "crash" in reply);
  return (
    <div class="status">
      {status.is === "working" && (
        <Working progress={status.progress} onCancel={() => job.cancel()} />
      )}
      <div role="status">
        {status.is === "cancelled" && <p class="message notice">{say(common.cancelled)}</p>}
        {reply && "notices" in reply && <Notices notices={reply.notices} />}
      </div>
      {reply && "refusal" in reply && <Problem>{sentence(reply.refusal)}</Problem>}
      {reply && "crash" in reply && <Problem>{say(common.crashed(reply.crash))}</Problem>}
      {isStuck && onRetry && (
        <button type="button" onClick={onRetry}>
          {say(common.retry)}
        </button>
      )}
    </div>
  );
}

/** Says whether a result is proved, and repeats any doubt about how the lists were read. */
export function Verdict({ proved, meaning }: { proved: boolean; meaning: Text }): JSX.Element {
  return (
    <>
      <p class="verdict">
        <strong class={proved ? "badge proved" : "badge"}>
          {proved && <Icon name="g" />}
          {say(proved ? common.proved : common.unproved)}
        </strong>{" "}
        {say(meaning)}
      </p>
      <Notices notices={lists.value?.doubts ?? []} />
    </>
  );
}

/** The heading of a result that has just come. It takes the focus, so it is seen and read out. */
export function ResultHeading({ children }: { children: ComponentChildren }): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    const active = document.activeElement;
    const section = heading.current?.closest(".task");
    // Someone who has gone on to other work is left there.
    if (!section?.contains(active) && active !== document.body) return;
    heading.current?.focus({ preventScroll: true });
    heading.current?.parentElement?.scrollIntoView({ block: "nearest" });
  }, []);
  return (
    <h3 tabIndex={-1} ref={heading}>
      {children}
    </h3>
  );
}
