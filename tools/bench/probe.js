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
const FRAME_MS = 1000 / 60;
/** @param {number} ms */
const wait = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

window.Worker = class extends Worker {
  /** @param {ConstructorParameters<typeof Worker>} args */
  constructor(...args) {
    super(...args);
    worker = this;
    this.addEventListener("message", ({ data }) => {
      if (data.result?.reply?.view) moments.playable ??= performance.now();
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
 * @param {string | null} [dataFile]
 * @returns {Promise<Timed>}
 */
async function timed(call, args, dataFile) {
  const began = performance.now();
  const reply = await new Promise((resolve) => {
    callers.set(++lastId, resolve);
    worker.postMessage({
      id: lastId,
      request: JSON.stringify({ id: lastId, call, args }),
      dataFile,
    });
  });
  if (!("result" in reply)) throw new Error(JSON.stringify(reply));
  return { result: reply.result, ms: performance.now() - began };
}

const context = {
  new_id: "bench",
  now: "2027-01-01T09:00:00.000+00:00",
  options: { guide: false, switches: [] },
  people: { nickname: "", hidden: [], joined: {} },
  others: [],
};

/** @param {string} link */
async function open(link) {
  const blank = { attempt: null, fallback_record: null, findings: null, agreed: true };
  const wish = { ...blank, unreadable: { damaged: 0, newer: 0 } };
  return (await timed("open_link", { link, wish, context })).result.reply;
}

/**
 * @param {object} record
 * @param {object} command
 */
const act = (record, command) => timed("act", { record, command, context });

/**
 * @param {{record: object, view: {data_file: string | null}}} reply
 * @param {string} topic
 */
async function ask({ record, view }, topic) {
  const search = await timed("prepare", { record, topic }, view.data_file);
  const { result, ms } = await act(record, { do: "ask", topic, step: 0 });
  return { result, ms: search.ms + ms };
}

/** @param {{advice: {marks: Record<string, string>}}} reply */
const hinted = ({ advice: { marks } }) =>
  Object.keys(marks)
    .filter((key) => marks[key] === "hint")
    .map(Number);

/** @param {number} number */
async function fourteen(number) {
  const { record } = await open(`#/fourteen/${number}`);
  const verdict = (await timed("analyse", { record })).ms;
  const { result } = await act(record, { do: "refresh" });
  if (result.view.board.level !== "impossible") return { verdict };
  return { verdict, look: (await ask(result, "why")).ms };
}

/** @param {string} link with moves that lose. Nothing is searched until the player asks why */
async function loss(link) {
  const reply = await open(link);
  const look = (await ask(reply, "why")).ms;
  return { look, another: (await ask(reply, "scratch")).ms };
}

/**
 * The visit to every position follows a first move. An impossible deal gets it in its review.
 *
 * @param {string} link
 * @returns {Promise<number>} how long it took, with the short searches that come before it
 */
async function wholeGame(link) {
  let reply = await open(link);
  const began = performance.now();
  const [places] = reply.view.board.legal;
  if (places) reply = (await act(reply.record, { do: "move", places })).result;
  const { summary } = (await timed("complete", { record: reply.record })).result;
  // A stored result can do without the chance, so `complete` leaves that search.
  if (summary.level === "impossible") await ask(reply, "review");
  else await timed("analyse", { record: reply.record });
  return performance.now() - began;
}

/**
 * @param {number} right how many drills the player has answered, all rightly
 * @param {number} chance
 */
async function drill(right, chance) {
  const [day, summary] = ["2027-01-01T09:00:00+00:00", { takebacks: 0, theme: "", difficulty: 1 }];
  const fourteen = Array.from({ length: right }, (_, id) => {
    return [`${id}`, `#/fourteen/${id}?drill=1`, "", day, day, "finished", false, false, summary];
  });
  const made = await timed("next_drill", {
    rows: { fourteen },
    game: "fourteen",
    lost: [],
    chance,
  });
  const began = performance.now();
  await open(made.result);
  return made.ms + performance.now() - began;
}

/** @param {string} name */
async function puzzle(name) {
  const { record } = await open(`#/puzzle/${name}`);
  const target = (await timed("analyse", { record })).ms;
  const proof = (await timed("analyse", { record })).ms;
  const par = (await timed("analyse", { record })).ms;
  const { result } = await act(record, { do: "show-perfect" });
  return { target, proof, par, proven: result.view.board.best !== null };
}

/**
 * Follow hints, straying by one swap after every other, so that half must find a new route.
 *
 * @param {string} name
 * @param {number} count
 */
async function hints(name, count) {
  await puzzle(name);
  let reply = await open(`#/puzzle/${name}`);
  const times = [];
  for (let move = 0; move < count; move++) {
    const { result, ms } = await ask(reply, "hint");
    const places = hinted(result);
    if (!places.length) break;
    times.push(ms);
    reply = (await act(result.record, { do: "move", places })).result;
    if (move % 2 === 0) continue;
    reply = (await act(reply.record, { do: "move", places: [move, 24 - (move % 5)] })).result;
  }
  return times;
}

/**
 * @param {string} link
 * @param {number[][]} moves
 * @param {string[]} topics
 */
async function answers(link, moves, topics) {
  let reply = await open(link);
  for (const places of moves) reply = (await act(reply.record, { do: "move", places })).result;
  await timed("complete", { record: reply.record }, reply.view.data_file);
  for (const topic of topics) await ask(reply, topic);
}

/**
 * @param {string} game
 * @param {string} swaps
 * @param {number} chance
 * @returns {Promise<number>} from asking for a new short puzzle until its goal is known
 */
async function shortPuzzle(game, swaps, chance) {
  const began = performance.now();
  const { result } = await timed("new_deal", { game, choices: { swaps }, chance });
  await timed("analyse", { record: (await open(result.link)).record });
  return performance.now() - began;
}

/** @param {number} chance */
const classicDrill = async (chance) =>
  (await timed("next_drill", { rows: {}, game: "classic", lost: [], chance })).ms;

/** @param {number} number */
async function coach(number) {
  let reply = await open(`#/classic/${number}`);
  const times = [];
  for (let move = 0; move < 25; move++) {
    const { result, ms } = await ask(reply, "hint");
    times.push(ms);
    const places = hinted(result);
    reply = (await act(result.record, { do: "move", places })).result;
  }
  return times;
}

/**
 * It asks for no frame until the page has changed, since an idle one would put the next off.
 *
 * @param {() => unknown} isMade
 */
async function moveDrawn(isMade) {
  await new Promise((resolve) => {
    const observer = new MutationObserver(() => isMade() && resolve(observer.disconnect()));
    observer.observe(document.body, { subtree: true, childList: true, attributes: true });
  });
  return drawn(() => true);
}

/**
 * A finger does not keep time with the frames, so the next tap falls anywhere between two.
 *
 * @param {number} pause
 */
async function betweenTaps(pause) {
  await drawn(() => true);
  await wait(pause / 4 + Math.random() * FRAME_MS);
}

/**
 * Swap cards in the open Puzzle.
 *
 * @param {number} count
 * @param {number} [pause] milliseconds between moves
 * @returns {Promise<number[]>} from each second tap until its move is drawn
 */
async function swaps(count, pause = 0) {
  const cells = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-cell]"));
  const times = [];
  for (let move = 0; move < count; move++) {
    const [first, second] = [cells[move % 25], cells[(move + 1 + (move % 7)) % 25]];
    const { card } = first.dataset;
    first.click();
    await betweenTaps(pause);
    const began = performance.now();
    second.click();
    times.push((await moveDrawn(() => second.dataset.card === card)) - began);
    await wait(pause);
  }
  return times;
}

/**
 * Take pairs in the open game of Fourteen Out, and then take them all back.
 *
 * @param {string[][]} line
 * @param {number} pause
 * @returns {Promise<number[]>} from each second tap until its move is drawn
 */
async function pairs(line, pause) {
  /** @type {(card: string) => HTMLElement | null} */
  const spot = (card) => document.querySelector(`button[data-card="${card}"]`);
  const times = [];
  for (const [first, second] of line) {
    spot(first)?.click();
    await betweenTaps(pause);
    const began = performance.now();
    spot(second)?.click();
    times.push((await moveDrawn(() => !spot(first))) - began);
    await wait(pause);
  }
  for (const [first] of line.toReversed()) {
    dispatchEvent(new KeyboardEvent("keydown", { key: "u" }));
    await drawn(() => spot(first));
  }
  return times;
}

/**
 * The least that a tap can take: a button on an empty page that changes its own label.
 *
 * @param {number} count
 * @param {number} pause
 */
async function bareButton(count, pause) {
  const button = document.body.appendChild(document.createElement("button"));
  button.onclick = () => setTimeout(() => button.append("x"));
  const times = [];
  for (let tap = 0; tap < count; tap++) {
    await betweenTaps(pause);
    const began = performance.now();
    button.click();
    times.push((await moveDrawn(() => true)) - began);
    await wait(pause);
  }
  return times;
}

/**
 * @param {number} count
 * @param {(number: number) => Promise<unknown>} search
 */
async function swapsDuring(count, search) {
  let searching = true;
  const searches = (async () => {
    for (let number = 5000; searching; number++) await search(number);
  })();
  const times = await swaps(count);
  searching = false;
  await searches;
  return times;
}

/** @param {number} count */
const swapsWhileSearching = (count) =>
  swapsDuring(count, (number) => Promise.all([puzzle(`${number}`), fourteen(number)]));

/**
 * @param {number} count
 * @param {string} game
 */
const swapsWhileDealing = (count, game) =>
  swapsDuring(count, (number) => shortPuzzle(game, "3", number / 10_000));

async function statistics() {
  const began = performance.now();
  location.hash = "#/statistics";
  return (await drawn(() => document.querySelector(".figures"))) - began;
}

drawn(() => document.querySelector("[data-card]") || moments.playable).then((moment) => {
  moments.board = moment;
});
Object.assign(window, {
  probe: {
    moments,
    drawn,
    fourteen,
    loss,
    wholeGame,
    drill,
    puzzle,
    hints,
    shortPuzzle,
    answers,
    coach,
    classicDrill,
    swaps,
    pairs,
    bareButton,
    swapsWhileSearching,
    swapsWhileDealing,
    statistics,
  },
});

export {};
