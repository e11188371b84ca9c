import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { GrinderView } from "./grinder/view.js";
import { DAMAGED, KINDS, type Kind, type Link, readLink } from "./link.js";
import { PizzaView } from "./pizza/view.js";
import { GRINDER, PIZZA, ROTATION } from "./problems.js";
import { RotationView } from "./rotation/view.js";
import { Workbench } from "./shared/workbench.js";

const INFO = { rotation: ROTATION, pizza: PIZZA, grinder: GRINDER };

/** What the address bar asks for. A link that cannot be opened gives the example, and a message. */
function openLink(): Link & { error?: string } {
  let link: Link;
  try {
    link = readLink(location.hash);
  } catch (error) {
    return {
      kind: KINDS.find((kind) => location.hash.includes(`/${kind}/`)) ?? KINDS[0],
      error: (error as Error).message,
    };
  }
  try {
    if (link.text !== undefined) INFO[link.kind].parse(link.text);
    return link;
  } catch {
    return { kind: link.kind, error: DAMAGED };
  }
}

export function App(): JSX.Element {
  const [link, setLink] = useState(() => ({ ...openLink(), visit: 0 }));
  const [kind, setKind] = useState<Kind>(link.kind);
  const [error, setError] = useState(link.error);
  useEffect(() => {
    const follow = (): void => {
      const next = openLink();
      setLink(({ visit }) => ({ ...next, visit: visit + 1 }));
      setKind(next.kind);
      setError(next.error);
    };
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);

  // All three stay mounted, so a game in progress survives a look at another tab.
  const common = (own: Kind): { active: boolean; linked?: string; keepsAddress: boolean } => ({
    active: own === kind,
    linked: own === link.kind ? link.text : undefined,
    keepsAddress: error !== undefined,
  });
  return (
    <>
      <header>
        <h1>gridwright</h1>
        <nav aria-label="Puzzles">
          {KINDS.map((each) => (
            <button
              type="button"
              key={each}
              aria-current={each === kind ? "page" : undefined}
              onClick={() => {
                setKind(each);
                setError(undefined);
              }}
            >
              {INFO[each].title}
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
        <Workbench info={ROTATION} View={RotationView} {...common("rotation")} />
        <Workbench info={PIZZA} View={PizzaView} {...common("pizza")} />
        <Workbench info={GRINDER} View={GrinderView} {...common("grinder")} />
      </main>
    </>
  );
}
