/** A browser with nothing to draw on: tabs that run the page's own code, on a clock that is told the time. */
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { setImmediate as nextTick } from "node:timers/promises";
import { buildSync } from "esbuild";
import * as databases from "fake-indexeddb";

const PYTHON = process.platform === "win32" ? ".venv/Scripts/python" : ".venv/bin/python";
const service = spawn(PYTHON, ["-m", "tests.web.engine_service"], { stdio: ["pipe", "pipe", 2] });
const lines = createInterface(service.stdout)[Symbol.asyncIterator]();
const nextLine = async () => JSON.parse((await lines.next()).value);
const site = JSON.stringify({
  ...(await nextLine()),
  version: "one",
  languages: {},
  worker: "worker.js",
  files: {},
});
const answering = new Set();

export const stopEngine = () => service.stdin.end();

const [script] = buildSync({
  entryPoints: ["tests/web/undrawn-page.js"],
  bundle: true,
  write: false,
  platform: "node",
  format: "iife",
  globalName: "bundled",
}).outputFiles;

/** Until no tab has anything left to do. */
async function settle() {
  do {
    await Promise.all(answering);
    await nextTick();
  } while (answering.size || process.getActiveResourcesInfo().includes("Immediate"));
}

class Storage {
  getItem(key) {
    return this[key] ?? null;
  }
  setItem(key, value) {
    this[key] = value;
  }
  removeItem(key) {
    delete this[key];
  }
}

const EMPTY = () => {};
let runPage;

class Tab {
  history = {
    state: null,
    replaceState: (state, _, link) => {
      this.history.state = state;
      this.link = link ?? this.link;
    },
  };

  constructor(device) {
    this.device = device;
    this.load();
  }

  /** The page before hears no more from the engine, and cannot reach localStorage. */
  load() {
    this.window?.dispatchEvent(new Event("pagehide"));
    const { device } = this;
    const [tab, window] = [this, new EventTarget()];
    const isLive = () => this.window === window;
    this.window = window;
    this.hasEngine = false;
    this.document = Object.assign(new EventTarget(), {
      hidden: false,
      getElementById: () => ({ textContent: site }),
      createTreeWalker: EMPTY,
    });
    const globals = {
      ...Object.fromEntries(Object.entries(databases).filter(([name]) => name.startsWith("IDB"))),
      indexedDB: device.indexedDB,
      localStorage: new Proxy(device.localStorage, {
        get: (storage, name) => (isLive() ? storage[name] : undefined),
      }),
      document: this.document,
      history: this.history,
      location: new URL("http://localhost/"),
      navigator: { userAgent: "" },
      top: null,
      self: null,
      addEventListener: window.addEventListener.bind(window),
      matchMedia: () => ({}),
      performance: { now: () => device.uptime },
      Date: class extends Date {
        constructor(...args) {
          super(...(args.length ? args : [device.time]));
        }
      },
      setTimeout: EMPTY,
      setInterval: EMPTY,
      requestAnimationFrame: (draw) => setImmediate(() => isLive() && draw()),
      reportError: (error) => device.errors.push(error),
      console: { error: (error) => device.errors.push(error) },
      BroadcastChannel: class extends EventTarget {
        constructor() {
          super();
          tab.channel = this;
        }
        postMessage(data) {
          for (const other of device.tabs.filter((one) => one !== tab))
            setImmediate(() => other.channel.dispatchEvent(new MessageEvent("message", { data })));
        }
      },
      Worker: class {
        constructor() {
          tab.worker = this;
        }
        postMessage({ id, request }) {
          // Searches add only figures that depend on the cards alone.
          if (!id || request.includes('"call":"analyse"')) return;
          service.stdin.write(`${request}\n`);
          const answer = nextLine().then((data) => {
            answering.delete(answer);
            if (isLive()) this.onmessage({ data });
          });
          answering.add(answer);
        }
      },
    };
    runPage ??= new Function(...Object.keys(globals), `${script.text}; return bundled.page`);
    this.page = runPage(...Object.values(globals));
    if (!device.holdsEngine) this.#giveEngine();
  }

  #giveEngine() {
    if (!this.hasEngine) this.worker.onmessage({ data: { ready: true } });
    this.hasEngine = true;
  }

  startEngine() {
    this.#giveEngine();
    return settle();
  }

  open(link) {
    [this.link, this.history.state] = [link, null];
    this.page.open(link);
    return settle();
  }

  reload() {
    this.load();
    this.page.open(this.link);
    return settle();
  }

  act(command) {
    const { sitting } = this.page;
    sitting.inTurn(() => sitting.act(command));
    return settle();
  }

  setHidden(hidden) {
    this.document.hidden = hidden;
    this.document.dispatchEvent(new Event("visibilitychange"));
    return settle();
  }
}

export class SimulatedDevice {
  indexedDB = new databases.IDBFactory();
  localStorage = new Storage();
  tabs = [];
  errors = [];
  uptime = 0;

  /** With `holdsEngine`, a page gets its engine only from `startEngine`. */
  constructor(time, { holdsEngine = false } = {}) {
    Object.assign(this, { time: time.getTime(), holdsEngine });
  }

  newTab() {
    this.tabs.push(new Tab(this));
    return this.tabs.at(-1);
  }

  wait(milliseconds) {
    this.uptime += milliseconds;
    this.time += milliseconds;
  }
}
