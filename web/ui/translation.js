/**
 * A browser's translator replaces text nodes, and lit-html would go on writing to the old ones. So
 * its changes are undone for each drawing, and then redone wherever the drawing changed nothing.
 * What did change stands as the page wrote it, until the translator sees it.
 *
 * @typedef {{within: Node | null, undo: () => void, redo: () => boolean}} Change
 */

const WATCHED = { childList: true, characterDataOldValue: true, subtree: true };

/** @param {MutationRecord} record */
const elementOf = ({ type, target }) => (type === "childList" ? target : target.parentNode);

/**
 * @param {MutationRecord} record
 * @returns {Change}
 */
function changeOf(record) {
  const { type, target, addedNodes, removedNodes, nextSibling } = record;
  let otherText = record.oldValue;
  /**
   * @param {NodeList} leaving
   * @param {NodeList} coming
   */
  function exchange(leaving, coming) {
    if (type === "characterData") [target.nodeValue, otherText] = [otherText, target.nodeValue];
    for (const node of leaving) node.parentNode?.removeChild(node);
    const next = nextSibling?.parentNode === target ? nextSibling : null;
    for (const node of coming) target.insertBefore(node, next);
  }
  return {
    within: elementOf(record),
    undo: () => exchange(addedNodes, removedNodes),
    redo() {
      const wouldSteal = [...addedNodes].some(
        ({ parentNode }) => parentNode && parentNode !== target,
      );
      if (!wouldSteal) exchange(removedNodes, addedNodes);
      return !wouldSteal;
    },
  };
}

/**
 * @param {Element} root
 * @returns {(draw: () => void) => void} through which all drawing in it must go
 */
export function aroundTranslation(root) {
  /** @type {Change[]} */ let changes = [];
  const observer = new MutationObserver((records) => changes.push(...records.map(changeOf)));
  return (draw) => {
    changes.push(...observer.takeRecords().map(changeOf));
    observer.disconnect();
    for (const change of changes.toReversed()) change.undo();
    if (changes.length) observer.observe(root, WATCHED);
    draw();
    const redrawn = new Set(observer.takeRecords().map(elementOf));
    changes = changes.filter((change) => {
      const isRedone = !redrawn.has(change.within) && root.contains(change.within) && change.redo();
      if (!isRedone) redrawn.add(change.within);
      return isRedone;
    });
    observer.takeRecords();
    observer.observe(root, WATCHED);
  };
}
