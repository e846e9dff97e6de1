/** Biome holds the order of the layers. It sees neither the folders inside one, nor JSDoc's types. */
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import test from "node:test";

const IMPORTED = /(?:from |import\(|import )"(\.[^"]+)"/g;

const imports = readdirSync("web", { recursive: true })
  .filter((file) => /\.[jt]s$/.test(file))
  .flatMap((file) =>
    [...readFileSync(join("web", file), "utf8").matchAll(IMPORTED)].map(([, path]) => [
      dirname(file),
      dirname(join(dirname(file), path)),
    ]),
  )
  .filter(([from, to]) => from !== to);

test("no folder of the page imports itself by way of others", () => {
  assert.ok(imports.length > 100);
  let left = imports;
  // What imports nothing is in no circle. Only circles survive this.
  for (const _ of imports) {
    const importers = new Set(left.map(([from]) => from));
    left = left.filter(([, to]) => importers.has(to));
  }
  assert.deepEqual([...new Set(left.map((pair) => pair.join(" imports ")))], []);
});
