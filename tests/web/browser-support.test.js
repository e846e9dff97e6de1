/** The built site uses only what the browsers that the docs claim have. */
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { lackingInScript, lackingInStyle } from "./browser-support.js";

const read = (path) => readFileSync(path, "utf8");
const [, chrome, firefox, safari] = /Chrome ([\d.]+), Firefox ([\d.]+) and Safari ([\d.]+\d)/.exec(
  read("docs/hosting.md"),
);
const OLDEST = { chrome, firefox, safari, safari_ios: safari };
const built = (ending) =>
  readdirSync("dist", { recursive: true })
    .filter((path) => path.endsWith(ending))
    .map((path) => read(`dist/${path}`));

/** Why each does no harm where it is missing. */
const OPTIONAL = {
  "is looked for before it is used": [
    ".allowsFeature()",
    ".getWeekInfo()",
    "navigator.share",
    ".canShare()",
    "navigator.canShare",
    ".vibrate()",
    "navigator.vibrate",
  ],
  "is looked for by lit-html": [".createPolicy()"],
  "is in a part of Pyodide that the site does not call": [".createWritable()"],
  "is for a mouse": ["cursor: default", "cursor: pointer", "resize", "resize: none"],
  "is for forced colours, which Safari does not have": [
    "forced-color-adjust",
    "forced-color-adjust: none",
  ],
  "only hides a scroll bar": ["scrollbar-width", "scrollbar-width: none"],
  "only evens out lines": ["text-wrap", "text-wrap: balance"],
  "only ends Japanese lines at better places": ["word-break: auto-phrase"],
  "gets Safari's prefix from esbuild": ["user-select"],
  "only sets the margins of a printed sheet": ["@page"],
  "has its prefixed form beside it": ["print-color-adjust", "print-color-adjust: exact"],
};

test("the build aims at the browsers that the docs claim", () => {
  assert.ok(
    read("tools/site/bundle.py").includes(`"chrome${chrome},firefox${firefox},safari${safari}"`),
  );
});

test("the styles and scripts need nothing that one of them lacks", () => {
  const [, guard] = /<script>(.*?)<\/script>/s.exec(read("dist/index.html"));
  const lacking = new Set([
    ...built(".css").flatMap((style) => lackingInStyle(style, OLDEST)),
    ...[guard, ...built("main.js"), ...built("worker.js"), ...built("sw.js")].flatMap((script) =>
      lackingInScript(script, OLDEST),
    ),
  ]);
  assert.deepEqual([...lacking].sort(), Object.values(OPTIONAL).flat().sort());
});

test("the check finds what is too new", () => {
  const style =
    "a:popover-open { justify-content: safe center; color: light-dark(red, blue); top: 1rex }";
  assert.deepEqual(lackingInStyle(style, OLDEST), [
    ":popover-open",
    "justify-content: safe",
    "light-dark()",
    "rex",
  ]);
  const script =
    "Promise.withResolvers(); new Set().union(all); new Float16Array(); all.toSorted()";
  assert.deepEqual(lackingInScript(script, OLDEST), [
    "Promise.withResolvers",
    ".withResolvers()",
    ".union()",
    "Float16Array",
  ]);
});
