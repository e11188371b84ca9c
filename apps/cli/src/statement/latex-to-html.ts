// Turns the little LaTeX that the statements use into HTML, so that a package and a printed page have one source.
import { escapeXml, htmlElement } from "@gridwright/io-core";

const SYMBOLS: Readonly<Record<string, string>> = {
  le: "≤",
  ge: "≥",
  cdot: "·",
  times: "×",
  ldots: "…",
  textasciicircum: "^",
  ",": "\u202f",
};
const TAGS: Readonly<Record<string, string>> = { texttt: "code", emph: "em", textbf: "strong" };

const withSymbols = (text: string): string =>
  text.replace(/\\([a-z]+|,)/g, (whole, name: string) => SYMBOLS[name] ?? whole);

function formula(math: string): string {
  const html = withSymbols(math)
    .replace(/[a-z]/gi, "<i>$&</i>")
    .replace(/\^(\d)/g, "<sup>$1</sup>");
  return `<span class="formula">${html}</span>`;
}

function inline(latex: string): string {
  const html = withSymbols(
    escapeXml(latex.trim().replace(/\s+/g, " "))
      .replace(/\$(.*?)\$/g, (_, math: string) => formula(math))
      .replace(/\\(\w+)\{(.*?)\}/g, (whole, name: string, text: string) =>
        name in TAGS ? `<${TAGS[name]}>${text}</${TAGS[name]}>` : whole,
      ),
  ).replaceAll("~", "\u00a0");
  if (/[\\{}$]/.test(html)) throw new Error(`the statement has LaTeX that cannot be shown as HTML: ${latex}`);
  return html;
}

function block(latex: string): string {
  const [, heading] = /^\\section\*\{(.*)\}$/.exec(latex) ?? [];
  if (heading) return htmlElement("h2", inline(heading));
  const [, items] = /^\\begin\{itemize\}\s*\\item(.*)\\end\{itemize\}$/s.exec(latex) ?? [];
  if (items)
    return htmlElement(
      "ul",
      items
        .split("\\item")
        .map((item) => htmlElement("li", inline(item)))
        .join(""),
    );
  const [, table] = /\\begin\{tabular\}\{\w+\}(.*)\\\\\s*\\end\{tabular\}/s.exec(latex) ?? [];
  if (!table) return htmlElement("p", inline(latex));
  const rows = table
    .replace("\\hline", "")
    .split("\\\\")
    .map((row, index) => {
      const cells = row.split("&").map((cell) => htmlElement(index === 0 ? "th" : "td", inline(cell)));
      return htmlElement("tr", cells.join(""));
    });
  return htmlElement("table", rows.join(""));
}

/** Empty lines must part the paragraphs, headings, lists and tables. Throws for a command that it does not know. */
export const latexToHtml = (latex: string): string =>
  latex
    .trim()
    .split(/\n{2,}/)
    .map(block)
    .join("");
