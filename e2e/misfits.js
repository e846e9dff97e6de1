// What is out of place on the page. Enlarged, it may scroll, but everything must be within reach.
async (isEnlarged) => {
  await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
  const root = document.documentElement;
  // Measure what a frame paints. Between frames, late words may have come that the board has yet
  // to make room for. The page's observers, which fit it, are older and so are called first.
  await new Promise((fitted) => {
    const observer = new ResizeObserver(() => fitted(observer.disconnect()));
    observer.observe(root);
  });
  const front = document.querySelector("dialog[open]") ?? root;
  const faults = [];
  const report = (fault, part) =>
    faults.push(
      `${fault}: ${part.cloneNode().outerHTML.slice(0, 70)} ${part.textContent.trim().slice(0, 20)}`,
    );
  const shown = (selector, within = document) =>
    [...within.querySelectorAll(selector)].filter((part) =>
      part.checkVisibility({ visibilityProperty: true }),
    );
  const boxOf = (part) => part.getBoundingClientRect();
  const overlap = (one, other) =>
    Math.min(one.right, other.right) - Math.max(one.left, other.left) > 1 &&
    Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > 1;

  for (const box of new Set([root, front])) {
    if (box.scrollWidth > box.clientWidth) report("scrolls sideways", box);
  }
  const controls =
    "button:not([data-covered], .in-walkthrough *), a:not(p a), summary, label:has(input)";
  // The text box of the entry screen covers its keys on purpose while it is typed in.
  const isTyping = document.activeElement?.matches(".entry textarea");
  for (const control of isTyping ? [] : shown(controls, front)) {
    control.scrollIntoView({ block: "center" });
    const { x, y, width, height } = boxOf(control);
    const hit = document.elementFromPoint(x + width / 2, y + height / 2);
    if (!control.contains(hit)) report("out of reach", control);
  }
  scrollTo(0, 0);

  const parts = shown(
    ".play :is(.bar, .status, .grid, .columns:not(.cleared), .result-card > *, .note:not(.result-card) > * > :not(.unseen), .aside, .controls)",
  );
  // Words that scroll within the note show only as far as it goes.
  const seenOf = (part) => {
    const [{ top, bottom, left, right }, note] = [boxOf(part), part.closest(".note")];
    const isClipped = note && getComputedStyle(note).overflowY === "auto";
    const room = isClipped ? boxOf(note) : { top, bottom };
    return { left, right, top: Math.max(top, room.top), bottom: Math.min(bottom, room.bottom) };
  };
  for (const [at, part] of parts.entries()) {
    const { top, bottom } = boxOf(part);
    if (!isEnlarged && (top < -1 || bottom > innerHeight + 1)) report("out of view", part);
    if (parts.slice(0, at).some((other) => overlap(seenOf(part), seenOf(other))))
      report("overlaps", part);
  }
  const names = shown(".line-end b + span:not(:empty, [data-short] *)");
  for (const name of names) {
    const others = shown(".line-end > *").filter(
      (part) =>
        !part.matches(".unseen, [data-short] span") && part.parentElement !== name.parentElement,
    );
    if (others.some((other) => overlap(boxOf(name), boxOf(other)))) report("overlaps", name);
  }
  const toolbar = document.querySelector(".play .controls");
  if (
    toolbar &&
    innerWidth >= 320 &&
    innerHeight > innerWidth &&
    boxOf(toolbar).bottom > innerHeight + 1
  )
    report("out of view", toolbar);
  if (isEnlarged) return faults;

  for (const table of shown(".scroller", front)) {
    if (table.scrollWidth > table.clientWidth + 1) report("scrolls sideways", table);
  }
  const texts = document.createTreeWalker(front, NodeFilter.SHOW_TEXT);
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    const part = text.parentElement;
    const isOnShow = part.checkVisibility({ visibilityProperty: true });
    if (!isOnShow || part.closest(".unseen, .address, bdi, select, textarea, svg")) continue;
    const rangeOf = (start, end) => {
      const range = new Range();
      range.setStart(text, start);
      range.setEnd(text, end);
      return range;
    };
    const isParted = (start, end) =>
      new Set([...rangeOf(start, end).getClientRects()].map(({ top }) => top)).size > 1;
    // A word in two, and the marks that Japanese lets no line start or end with.
    for (const found of text.data.matchAll(
      /(?<![\xada-zà-ÿ])[a-zà-ÿ]{2,}|.[、。」）？！ーッャュョっ]|[「（]./gi,
    )) {
      if (isParted(found.index, found.index + found[0].length)) report(`breaks ${found[0]}`, part);
    }
    const frame = part.closest("button, .pill, .day, .controls a, .tabs a, .choice label, h1");
    const [words, room] = [rangeOf(0, text.length).getBoundingClientRect(), frame && boxOf(frame)];
    if (room && words.width && Math.max(room.left - words.left, words.right - room.right) > 1)
      report("cut off", part);
  }

  const stage = document.querySelector(".stage");
  if (stage && root.scrollHeight > innerHeight) report("the board scrolls", stage);
  for (const part of shown(".spot, .line-end")) {
    const [{ top, bottom, left, right }, room] = [boxOf(part), boxOf(stage)];
    const past = [room.top - top, bottom - room.bottom, room.left - left, right - room.right];
    if (Math.max(...past) > 1) report("off the stage", part);
  }
  for (const name of names) {
    const isLegible = Number.parseFloat(getComputedStyle(name).fontSize) >= 11;
    if (!isLegible || boxOf(name).width > boxOf(name.parentElement).width + 2)
      report("cramped", name);
  }
  // Seven days, or a board under two results, cannot all have the full size on the narrowest phone.
  const least = innerWidth < 360 ? { ".day, .spot, .slot, .line-end, .aside-opener": 36 } : {};
  for (const target of shown(
    `:is(${controls}):not([aria-disabled=true]), textarea, .field input`,
  )) {
    const { width, height } = boxOf(target);
    const size = Object.entries(least).find(([selector]) => target.matches(selector))?.[1] ?? 44;
    if (width && Math.min(width, height) < size - 0.1) report("small", target);
  }
  return faults;
};
