import { boot } from "./boot.js";

/** @param {unknown} error */
const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/** @param {unknown} error */
const fail = (error) => postMessage({ failure: messageOf(error) });

/** @param {Awaited<ReturnType<typeof boot>>} engine */
function serve({ handle, loadData }) {
  // Searching resumes through a message, so that the page's own messages get in between slices.
  const { port1: alarm, port2: wake } = new MessageChannel();
  let alarmSet = false;

  /** @param {string} request */
  function run(request) {
    const { reply, busy } = JSON.parse(handle(request));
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
    try {
      if (dataFile) await loadData(dataFile);
    } catch (error) {
      postMessage({ id, refusal: messageOf(error) });
      return;
    }
    run(request);
  };
  postMessage({ ready: true });
}

self.onmessage = ({ data: site }) =>
  boot(site, (progress) => postMessage({ progress })).then(serve, fail);
addEventListener("unhandledrejection", (event) => fail(event.reason));
