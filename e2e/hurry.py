"""The middle of a long run of moves is clicked from inside the page, for a fraction of the cost.

The run's ends are still tapped with the pointer. test_feel.py taps each game all the way through.
"""

# Moves, or cells. It is even, so that a swap is not cut in two.
AT_EACH_END = 2

CLICK_CELLS = """(cells) => {
  for (const cell of cells) document.querySelector(`button[data-cell="${cell}"]`).click();
}"""
CLICK_PAIRS = """async ([pairs, patience]) => {
  const spot = (card) => document.querySelector(`button[data-card="${card}"]`);
  for (const pair of pairs) {
    const deadline = AbortSignal.timeout(patience);
    await new Promise((removed, failed) => {
      const watcher = new MutationObserver(() => spot(pair[0]) || removed(watcher.disconnect()));
      watcher.observe(document, { subtree: true, childList: true, attributes: true });
      deadline.onabort = () => failed(new Error(`${pair} was not removed`));
      for (const card of pair) spot(card).click();
    });
  }
}"""


def by_hand(run, click_all):
    """Yields the steps that the caller is to tap, and has the others clicked in their turn."""
    middle = run[AT_EACH_END:-AT_EACH_END]
    if len(middle) <= AT_EACH_END:
        yield from run
        return
    yield from run[:AT_EACH_END]
    click_all(list(middle))
    yield from run[-AT_EACH_END:]
