import { boot } from "./boot.js";

/**
 * Emscripten throws objects that are no Errors.
 *
 * @param {unknown} error
 */
const messageOf = (error) => Object(error).text ?? String(Object(error).message ?? error);

/** @param {unknown} error */
const fail = (error) => postMessage({ failure: messageOf(error), suspect: Object(error).suspect });

/** A worker can end without a word, but the page is given this lock the moment that it does. */
async function holdLockForLife() {
  const lock = `faceup-engine ${Math.random()}`;
  await navigator.locks.request(lock, () => new Promise(() => postMessage({ lock })));
}

/** @param {Awaited<ReturnType<typeof boot>>} engine */
function serve({ handle, loadData }) {
  // Searching resumes through a message, so that the page's own messages get in between slices.
  const { port1: alarm, port2: wake } = new MessageChannel();
  let alarmSet = false;

  /** @param {string} request */
  function run(request) {
    const { reply, busy } = JSON.parse(handle(request));
    // The call and its records are not at fault, and only a new worker gives memory back.
    if (reply?.fault?.startsWith("MemoryError")) return fail(reply.fault);
    if (reply) postMessage(reply);
    if (busy && !alarmSet) {
      alarmSet = true;
      wake.postMessage(null);
    }
  }
  alarm.onmessage = () => {
    alarmSet = false;
    run("{}");
  };

  self.onmessage = async ({ data: { id, request, dataFile } }) => {
    if (!request) return postMessage({ alive: true });
    try {
      for (const file of [dataFile ?? []].flat()) await loadData(file);
    } catch (error) {
      return postMessage({ id, missing: messageOf(error) });
    }
    run(request);
  };
  postMessage({ ready: true });
  // Where there are no locks, the page finds out from the silence.
  holdLockForLife().catch(() => {});
}

self.onmessage = ({ data: site }) =>
  boot(site, (progress) => postMessage({ progress })).then(serve, fail);
addEventListener("unhandledrejection", (event) => fail(event.reason));
