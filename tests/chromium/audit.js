// Lists what is wrong with the screen as it stands.

/** Names and paths can be of any length, so they may be broken or cut, and are left out. */
function* ownTexts() {
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const holder = texts.currentNode.parentElement;
    if (holder.checkVisibility() && !holder.closest(".unseen, pre, bdi")) yield texts.currentNode;
  }
}

/** The app's own words that are drawn over two lines. */
function brokenWords() {
  const broken = [];
  for (const text of ownTexts()) {
    for (const { 0: word, index } of text.data.matchAll(/(?<!\S)\p{L}{2,14}(?=[.,:?!]?(?!\S))/gu)) {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      if (new Set([...range.getClientRects()].map(({ top }) => Math.round(top))).size > 1) broken.push(word);
    }
  }
  return broken;
}

/** The app's own words that do not fit their control, or that an edge cuts off. */
function cutWords() {
  const cut = [];
  for (const text of ownTexts()) {
    const range = new Range();
    range.selectNodeContents(text);
    const { left, right, width } = range.getBoundingClientRect();
    const frames = [
      text.parentElement.closest("button, a, .chip, summary"),
      text.parentElement.closest("dialog, body"),
    ];
    if (getComputedStyle(text.parentElement).overflowX === "hidden") frames.push(text.parentElement);
    const boxes = frames.filter(Boolean).map((frame) => frame.getBoundingClientRect());
    if (width > 0 && boxes.some((box) => box.width > 1 && (left < box.left - 1 || right > box.right + 1)))
      cut.push(text.data);
  }
  return cut;
}

/** Labelled controls of one row that lie over each other. */
function overlaps() {
  const controls = [...document.querySelectorAll(":is(button, a, .chip) + :is(button, a, .chip)")];
  return controls.filter((control) => {
    const [own, before] = [control, control.previousElementSibling].map((one) => one.getBoundingClientRect());
    const shared = (start, end) => Math.min(own[end], before[end]) - Math.max(own[start], before[start]);
    return control.textContent && shared("left", "right") > 1 && shared("top", "bottom") > 1;
  });
}

/** Without `axeOptions`, axe-core is not run. */
window.audit = async (axeOptions) => {
  for (const animation of document.getAnimations()) animation.finish();
  const problems = window.faults.splice(0);
  const page = document.querySelector("#page");
  if (page.scrollWidth > page.clientWidth) problems.push(`scrolls sideways: ${page.scrollWidth}`);
  if (document.activeElement === document.body) problems.push("focus is lost");
  for (const control of document.querySelectorAll("button:not(.key), a, summary, select, .check, input[type=text]")) {
    const { width, height } = control.getBoundingClientRect();
    if (width > 0 && Math.min(width, height) < 47.5)
      problems.push(`${width} by ${height}: ${control.outerHTML.slice(0, 80)}`);
  }
  problems.push(...brokenWords().map((word) => `"${word}" breaks in the middle`));
  problems.push(...cutWords().map((words) => `"${words}" is cut off`));
  problems.push(...overlaps().map((control) => `"${control.textContent}" overlaps its neighbour`));
  const violations = axeOptions ? (await window.axe.run(axeOptions)).violations : [];
  return [...problems, ...violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)];
};
