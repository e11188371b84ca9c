import { renderPieceSvg } from "@gridwright/pizza";
import type { JSX } from "preact";
import { svgUrl } from "../shared/browser.js";

const urls = new Map<string, string>();

/** A piece or a kind of piece, which fills its box. `cell` is that box's side in pixels, so that the letters stay readable. */
export function Piece({
  name,
  cell = 40,
  class: className,
}: {
  name: string;
  cell?: number;
  class?: string;
}): JSX.Element {
  const side = Math.min(40, Math.round(cell));
  const url = urls.get(name + side) ?? svgUrl(renderPieceSvg(name, { cell: side }));
  urls.set(name + side, url);
  return <img src={url} class={className} alt="" draggable={false} />;
}
