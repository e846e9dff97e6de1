const LONGEST_PAUSE_S = 30;

/**
 * Wait before trying a download again: longer after each failure, but never past the moment when
 * the network or the player comes back.
 *
 * @param {number} failures
 */
export async function pauseAfter(failures) {
  const over = new AbortController();
  await new Promise((resolve) => {
    const { signal } = over;
    setTimeout(resolve, 1000 * Math.min(2 ** failures, LONGEST_PAUSE_S));
    addEventListener("online", resolve, { signal });
    document.addEventListener("visibilitychange", () => document.hidden || resolve(null), {
      signal,
    });
  });
  over.abort();
}
