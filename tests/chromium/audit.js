// Lists what is wrong with the screen as it stands.

window.audit = async (withAxe) => {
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
  const violations = withAxe ? (await window.axe.run()).violations : [];
  return [...problems, ...violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)];
};
