/** A double tap is one action: its second tap does not press what the first has put under it. */

const [WITHIN_MS, WITHIN_PX] = [350, 16];

/**
 * What the control at a point does. Elements are reused from one drawing to the next, so they
 * cannot be compared. A control whose label changes as it is used has a `data-purpose`.
 *
 * @param {MouseEvent} point
 */
function purposeAt({ clientX, clientY }) {
  const control = document.elementFromPoint(clientX, clientY)?.closest("button, a, label, summary");
  if (!control) return null;
  const names = ["data-purpose", "data-key", "aria-label"].map((name) =>
    control.getAttribute(name),
  );
  return names.find(Boolean) ?? control.textContent;
}

export function guardDoubleTaps() {
  /** @type {{tap: MouseEvent, purpose: string | null} | null} */ let first = null;
  let isTouch = false;

  /** @param {MouseEvent} tap */
  function isEcho(tap) {
    // A mouse counts its own double clicks, which a finger does not in every browser.
    if (!first?.purpose || !(isTouch || tap.detail > 1)) return false;
    const moved = Math.hypot(tap.clientX - first.tap.clientX, tap.clientY - first.tap.clientY);
    const isSoon = !isTouch || tap.timeStamp - first.tap.timeStamp < WITHIN_MS;
    return isSoon && moved < WITHIN_PX && purposeAt(first.tap) !== first.purpose;
  }

  /** @param {MouseEvent} tap */
  function onClick(tap) {
    if (!tap.detail) return; // It came from a key.
    if (isEcho(tap)) {
      tap.preventDefault();
      tap.stopPropagation();
    } else first = { tap, purpose: purposeAt(tap) };
  }
  const onPress = (/** @type {PointerEvent} */ { pointerType }) => {
    isTouch = pointerType === "touch";
  };
  addEventListener("pointerdown", onPress, { capture: true });
  addEventListener("click", onClick, { capture: true });
}
