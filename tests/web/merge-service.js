/** Lends the page's own merge to the Python tests: a line of JSON in, and a line out. */
import { createInterface } from "node:readline";
import { merge } from "../../web/storage/merge.js";

for await (const line of createInterface({ input: process.stdin })) {
  const [values, records] = JSON.parse(line);
  const stored = new Map(values.map((value) => [value.id, value]));
  merge(stored, records);
  console.log(JSON.stringify([...stored.values()]));
}
