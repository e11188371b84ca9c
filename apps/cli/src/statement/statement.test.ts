import { expect, it } from "vitest";
import { printed, run } from "../testing/run.js";
import { latexToHtml } from "./latex-to-html.js";

it.each(["pizza", "grinder", "rotation"])(
  "prints %s's rules, limits, and samples with pictures",
  async (name) => {
    const { status, stdout } = await run(`${name} statement`);
    expect(status).toBe(0);
    expect(stdout).toMatch(/Time limit: [57] seconds.*<h2>Input<.*<h2>Output<.*<h2>Sample.*<svg /s);
    expect(stdout).not.toMatch(/src=|href=|@keyframes|\\[a-z]/);
    const [input, output] = Array.from(stdout.matchAll(/<pre>(.*?)<\/pre>/gs), ([, html]) =>
      html.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code)),
    );
    expect((await run(`${name} validate`, input)).status).toBe(0);
    expect(output.split("\n").length).toBe((await printed(`${name} solve`, input)).split("\n").length);
  },
);

it.each([
  [
    "$1 \\le n^2$ \\texttt{<}",
    '<p><span class="formula">1 ≤ <i>n</i><sup>2</sup></span> <code>&#60;</code></p>',
  ],
  [
    "\\begin{itemize}\n\\item a\nb\n\\item \\emph{c}\n\\end{itemize}",
    "<ul><li>a b</li><li><em>c</em></li></ul>",
  ],
  [
    "\\begin{center}\n\\begin{tabular}{ll}\na & b \\\\\n\\hline\nc & d \\\\\n\\end{tabular}\n\\end{center}",
    "<table><tr><th>a</th><th>b</th></tr><tr><td>c</td><td>d</td></tr></table>",
  ],
])("turns %j into HTML", (latex, html) => expect(latexToHtml(latex).replaceAll("\n", "")).toBe(html));

it("refuses LaTeX that it does not know", () => {
  expect(() => latexToHtml("$\\sum x$")).toThrow("cannot be shown");
});
