// Small charts. Each gives its numbers as text too.

import { h } from "./dom.js";
import { svg } from "./icons.js";
import { dateName, t } from "./text.js";

/** @import { Child } from "./dom.js" */

/**
 * @param {string} title
 * @param {{label: Child, value: number, text: string, muted?: boolean}[]} rows
 */
export function bars(title, rows) {
  const longest = Math.max(...rows.map((row) => row.value), 1e-9);
  const lines = rows.map(({ label, value, text, muted }) => {
    const bar = h("span", { class: muted ? "bar muted" : "bar" });
    bar.style.width = `${(100 * value) / longest}%`;
    return h("tr", {}, h("th", { scope: "row" }, label), h("td", { class: "bar-cell" }, bar), h("td", {}, text));
  });
  return h("table", { class: "bars" }, h("caption", {}, title), h("tbody", {}, ...lines));
}

/**
 * @param {string} title
 * @param {[string, number][]} points Dates like 2026-03-01 and values, oldest first. At least one.
 * @param {(value: number) => string} write
 * @param {number} [top] The top of the scale, if it has a natural one.
 */
export function trend(title, points, write, top = Math.ceil(Math.max(...points.map(([, value]) => value), 1))) {
  const x = (/** @type {number} */ at) => `${points.length > 1 ? (100 * at) / (points.length - 1) : 50}%`;
  const y = (/** @type {number} */ at) => `${100 - (100 * points[at][1]) / top}%`;
  const marks = points.flatMap((_, at) => [
    ...(at > 0 ? [svg("line", { x1: x(at - 1), y1: y(at - 1), x2: x(at), y2: y(at) })] : []),
    svg("circle", { cx: x(at), cy: y(at), r: 4 }),
  ]);
  const spoken = points
    .map(([date, value]) => t("chart-point", { date: dateName(date), value: write(value) }))
    .join(", ");
  const [lastDate, lastValue] = points[points.length - 1];
  return h(
    "figure",
    { class: "trend" },
    h("figcaption", {}, t("chart-latest", { title, value: write(lastValue) })),
    h("div", { class: "scale", "aria-hidden": "true" }, h("span", {}, write(top)), h("span", {}, write(0))),
    svg("svg", { role: "img", "aria-label": spoken }, ...marks),
    h(
      "div",
      { class: "dates", "aria-hidden": "true" },
      h("span", {}, points.length > 1 && dateName(points[0][0])),
      h("span", {}, dateName(lastDate)),
    ),
  );
}

/** @param {[string, string][]} pairs A label and a figure each. */
export function figures(pairs) {
  const items = pairs.map(([label, figure]) => h("div", {}, h("dt", {}, label), h("dd", {}, figure)));
  return h("dl", { class: "figures" }, ...items);
}
