import { printable } from "./words.js";

type Attributes = Readonly<Record<string, string | number | undefined>>;

/** Makes any text safe inside XML or HTML. */
export function escapeXml(text: string): string {
  return printable(text).replace(/[&<>"'\ufffe\uffff]/g, (character) =>
    character > "~" ? "\ufffd" : `&#${character.charCodeAt(0)};`,
  );
}

/** An SVG element. Attribute values are escaped, and `children` is markup. */
export function svgElement(name: string, attributes: Attributes, children = ""): string {
  let tag = name;
  for (const [key, value] of Object.entries(attributes)) {
    if (typeof value === "number") tag += ` ${key}="${Math.round(value * 100) / 100}"`;
    else if (value !== undefined) tag += ` ${key}="${escapeXml(value)}"`;
  }
  return children ? `<${tag}>${children}</${name}>` : `<${tag}/>`;
}

/** A `text` element, whose content is escaped. */
export function svgText(attributes: Attributes, text: string): string {
  return svgElement("text", attributes, escapeXml(text));
}

/** A whole picture, by default on white, so that it reads the same on a light or a dark page. */
export function svgDocument(
  width: number,
  height: number,
  title: string,
  body: string,
  fill = "#fff",
): string {
  const root = {
    xmlns: "http://www.w3.org/2000/svg",
    viewBox: `0 0 ${Math.ceil(width)} ${Math.ceil(height)}`,
    width: Math.ceil(width),
    height: Math.ceil(height),
    role: "img",
    "font-family": "system-ui, sans-serif",
    fill: "#1f2430",
  };
  const paper = svgElement("rect", { width: "100%", height: "100%", rx: 10, fill });
  return `${svgElement("svg", root, svgElement("title", {}, escapeXml(title)) + paper + body)}\n`;
}

/** A paragraph from (`x`, `y`) down, broken at spaces so that it is about `width` wide. */
export function svgParagraph(
  {
    x,
    y,
    width,
    size = 13,
    ...attributes
  }: Attributes & { x: number; y: number; width: number; size?: number },
  text: string,
): { body: string; height: number } {
  // No common font averages more than this share of its size for a character.
  const columns = Math.max(10, Math.floor(width / (0.6 * size)));
  const lines = text.match(new RegExp(`\\S.{0,${columns - 1}}(?=\\s|$)|\\S{1,${columns}}`, "g")) ?? [];
  const step = Math.round(1.35 * size);
  const body = lines.map((line, index) =>
    svgText({ x, y: y + size + index * step, "font-size": size, ...attributes }, line),
  );
  return { body: body.join(""), height: lines.length * step };
}

/**
 * A `style` element, and the name that its classes and animations start with. A page shares those among all its inline
 * pictures, so the name is a hash (FNV-1a) of the rules: only pictures with the same rules have the same name.
 */
export function svgStyle(rulesFor: (name: string) => string): { name: string; element: string } {
  const rules = rulesFor("");
  let hash = 0x811c9dc5;
  for (let at = 0; at < rules.length; at++) hash = Math.imul(hash ^ rules.charCodeAt(at), 0x01000193);
  const name = `g${(hash >>> 0).toString(36)}`;
  return { name, element: svgElement("style", {}, rulesFor(name)) };
}
