/**
 * Loaded before the page's own script. It listens in on the worker, so that the benchmarks time
 * the site exactly as it ships.
 *
 * @typedef {{result: any, ms: number}} Timed
 */

/** @type {Worker} */
let worker;
/** @type {Record<string, number>} milliseconds since navigation began */
const moments = {};
/** @type {Map<number, (reply: any) => void>} */
const callers = new Map();
let lastId = 1e9;

window.Worker = class extends Worker {
  /** @param {ConstructorParameters<typeof Worker>} args */
  constructor(...args) {
    super(...args);
    worker = this;
    this.addEventListener("message", ({ data }) => {
      if (data.result?.view) moments.playable ??= performance.now();
      callers.get(data.id)?.(data);
      callers.delete(data.id);
    });
  }
};

/**
 * @param {() => unknown} isDone
 * @returns {Promise<number>} when the first frame that satisfies it has been drawn
 */
function drawn(isDone) {
  return new Promise((resolve) => {
    const look = () =>
      isDone() ? setTimeout(() => resolve(performance.now())) : requestAnimationFrame(look);
    requestAnimationFrame(look);
  });
}

/**
 * @param {string} call
 * @param {object} args
 * @param {string} [weights]
 * @returns {Promise<Timed>}
 */
async function timed(call, args, weights) {
  const began = performance.now();
  const reply = await new Promise((resolve) => {
    callers.set(++lastId, resolve);
    worker.postMessage({
      id: lastId,
      request: JSON.stringify({ id: lastId, call, args }),
      weights,
    });
  });
  if (!("result" in reply)) throw new Error(JSON.stringify(reply));
  return { result: reply.result, ms: performance.now() - began };
}

const context = {
  new_id: "bench",
  now: "2027-01-01T09:00:00.000+00:00",
  options: { guide: false, warn: false, best: true },
};

/** @param {string} link */
const recordOf = async (link) =>
  (await timed("open_link", { link, stored: [], wanted: null, ...context })).result.record;

/**
 * @param {object} record
 * @param {string} command
 */
const act = async (record, command) => (await timed("act", { record, command, ...context })).result;

/** @param {number} number */
async function fourteen(number) {
  const record = await recordOf(`#/fourteen/${number}`);
  const verdict = (await timed("ponder", { record })).ms;
  if ((await act(record, "refresh")).view.status.level !== "impossible") return { verdict };
  return { verdict, explanation: (await timed("frame", { record, kind: "why", index: 0 })).ms };
}

/** @param {string} name */
async function puzzle(name) {
  const record = await recordOf(`#/puzzle/${name}`);
  const target = (await timed("ponder", { record })).ms;
  const proof = (await timed("ponder", { record })).ms;
  return { target, proof, proven: (await act(record, "refresh")).view.status.best.proven };
}

/** @param {number} number */
async function coach(number) {
  let record = await recordOf(`#/classic/${number}`);
  const times = [];
  for (let move = 0; move < 25; move++) {
    const { result, ms } = await timed("advise", { record, kind: "hint" }, "american");
    times.push(ms);
    ({ record } = await act(record, `move:${Object.keys(result.marks)[0]}`));
  }
  return times;
}

/**
 * Swap cards in the open Puzzle.
 *
 * @param {number} count
 * @returns {Promise<number[]>} from each second tap until its move is drawn
 */
async function swaps(count) {
  const cells = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-cell]"));
  const times = [];
  for (let move = 0; move < count; move++) {
    const [first, second] = [cells[move % 25], cells[(move + 1 + (move % 7)) % 25]];
    const { card } = first.dataset;
    first.click();
    await drawn(() => true);
    const began = performance.now();
    second.click();
    times.push((await drawn(() => second.dataset.card === card)) - began);
  }
  return times;
}

/** @param {number} count */
async function swapsWhileSearching(count) {
  let searching = true;
  const searches = (async () => {
    for (let number = 5000; searching; number++)
      await Promise.all([puzzle(`${number}`), fourteen(number)]);
  })();
  const times = await swaps(count);
  searching = false;
  await searches;
  return times;
}

async function statistics() {
  const began = performance.now();
  location.hash = "#/statistics";
  return (await drawn(() => document.querySelector(".figures"))) - began;
}

drawn(() => document.querySelector("[data-card]") || moments.playable).then((moment) => {
  moments.board = moment;
});
Object.assign(window, {
  probe: { moments, drawn, fourteen, puzzle, coach, swaps, swapsWhileSearching, statistics },
});

export {};
