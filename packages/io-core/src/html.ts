import { escapeXml } from "./svg.js";

/** An HTML element. `content` is markup, so a user's text goes through `escapeXml` first. */
export function htmlElement(name: string, content: string, className?: string): string {
  return `<${name}${className ? ` class="${className}"` : ""}>${content}</${name}>\n`;
}

/** A whole page that needs no other file. `title` is text, `style` is CSS, and `body` is markup. */
export function htmlDocument(title: string, style: string, body: string): string {
  const metas = `<meta charset="utf-8">\n<meta name="viewport" content="width=device-width, initial-scale=1">\n`;
  const head = metas + htmlElement("title", escapeXml(title)) + htmlElement("style", style);
  return `<!doctype html>\n<html lang="en">\n${htmlElement("head", head)}${htmlElement("body", body)}</html>\n`;
}
