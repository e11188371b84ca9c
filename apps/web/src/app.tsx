import type { Problem } from "@gridwright/io-core";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { DAMAGED, type Link, readLink } from "./link.js";
import { type Tab, Workbench } from "./shared/workbench.js";

/** What the address bar asks for. A link that cannot be opened gives the example, and a message. */
function openLink(problems: readonly Problem[]): Link & { error?: string } {
  let link: Link;
  try {
    link = readLink(location.hash);
  } catch (error) {
    return {
      kind: (problems.find(({ name }) => location.hash.includes(`/${name}/`)) ?? problems[0]).name,
      error: (error as Error).message,
    };
  }
  try {
    if (link.text !== undefined) problems.find(({ name }) => name === link.kind)?.parse(link.text);
    return link;
  } catch {
    return { kind: link.kind, error: DAMAGED };
  }
}

export function App({ tabs }: { readonly tabs: readonly Tab[] }): JSX.Element {
  const problems = tabs.map(({ problem }) => problem);
  const [link, setLink] = useState(() => ({ ...openLink(problems), visit: 0 }));
  const [kind, setKind] = useState(link.kind);
  const [error, setError] = useState(link.error);
  useEffect(() => {
    const follow = (): void => {
      const next = openLink(problems);
      setLink(({ visit }) => ({ ...next, visit: visit + 1 }));
      setKind(next.kind);
      setError(next.error);
    };
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);

  return (
    <>
      <header>
        <h1>gridwright</h1>
        <nav aria-label="Puzzles">
          {problems.map(({ name, title }) => (
            <button
              type="button"
              key={name}
              aria-current={name === kind ? "page" : undefined}
              onClick={() => {
                setKind(name);
                setError(undefined);
              }}
            >
              {title}
            </button>
          ))}
        </nav>
      </header>
      <main key={link.visit}>
        {error && (
          <p class="notice error" role="alert">
            {error} The example is shown instead.
            <button type="button" onClick={() => setError(undefined)}>
              Dismiss
            </button>
          </p>
        )}
        {/* All stay mounted, so a game in progress survives a look at another tab. */}
        {tabs.map((tab) => (
          <Workbench
            key={tab.problem.name}
            {...tab}
            active={tab.problem.name === kind}
            linked={tab.problem.name === link.kind ? link.text : undefined}
            keepsAddress={error !== undefined}
          />
        ))}
      </main>
    </>
  );
}
