// Line icons on a grid of 24.

const PATHS = {
  tiles: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 20h6",
  note: "M9 18V6l11-2v12M9 18a3 3 0 1 1-6 0 3 3 0 0 1 6 0zM20 16a3 3 0 1 1-6 0 3 3 0 0 1 6 0z",
  sliders: "M4 7h9M19 7h1M4 17h1M11 17h9M19 7a3 3 0 1 1-6 0 3 3 0 0 1 6 0zM11 17a3 3 0 1 1-6 0 3 3 0 0 1 6 0z",
  person: "M16 8a4 4 0 1 1-8 0 4 4 0 0 1 8 0zM4 21a8 7 0 0 1 16 0",
  balloon: "M12 2c8 0 8 11 0 14C4 13 4 2 12 2zM12 16q-2 2 0 3.5t0 3",
  calendar: "M4 6h16v14H4zM4 11h16M8 3v5M16 3v5",
  star: "M12 2.5l3 6.5 7 1-5 4.5 1.5 7-6.5-3.5-6.5 3.5 1.5-7-5-4.5 7-1z",
  arrow: "M4 12h16M13 5l7 7-7 7",
  home: "M3 12l9-8 9 8M6 10v10h12V10",
  hidden: "M3 12q9-11 18 0-9 11-18 0zM4 4l16 16",
  seen: "M3 12q9-11 18 0-9 11-18 0zM12 12v0",
  lock: "M5 11h14v10H5zM8 11V8a4 4 0 0 1 8 0v3",
  heart: "M12 20.5C-3 11 6 -1 12 7c6-8 15 4 0 13.5z",
  token: "M21 12a9 9 0 1 1-18 0 9 9 0 0 1 18 0zM12 8l3 4-3 4-3-4z",
  television: "M3 5h18v12H3zM8 21h8",
  play: "M8 5v14l11-7z",
  pause: "M8 5v14M16 5v14",
  replay: "M4 4v5h5M4.6 9A8 8 0 1 1 4.3 14",
  volume: "M4 10v4h3l5 4V6l-5 4zM16 9a4.5 4.5 0 0 1 0 6",
  right: "M5 13l5 5L19 7",
  wrong: "M6 6l12 12M18 6L6 18",
  info: "M12 11v6M12 7.5v0M22 12a10 10 0 1 1-20 0 10 10 0 0 1 20 0z",
  warning: "M12 10v4M12 17.5v0M12 3l10 18H2z",
  pencil: "M4 20l1-5L16 4l4 4L9 19z",
  picture: "M3 5h18v14H3zM3 16l5-5 4 4 3-3 6 6M16 9v0",
  globe: "M22 12a10 10 0 1 1-20 0 10 10 0 0 1 20 0zM2 12h20M12 2c6 6 6 14 0 20M12 2c-6 6-6 14 0 20",
  undo: "M8 4L3 9l5 5M3 9h11a5.5 5.5 0 0 1 0 11h-3",
  erase: "M9 5h12v14H9l-7-7zM12.5 9.5l5 5M17.5 9.5l-5 5",
  clear: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  paste: "M8 5H5v16h14V5h-3M8 3h8v4H8z",
  down: "M6 9l6 6 6-6",
  next: "M9 5l7 7-7 7",
  back: "M15 5l-7 7 7 7",
  people: "M13 8a4 4 0 1 1-8 0 4 4 0 0 1 8 0zM2 20a7 6 0 0 1 14 0M16 4.5a4 4 0 0 1 0 7M19 15a6 6 0 0 1 3 5",
  expand: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  plus: "M12 5v14M5 12h14",
  folder: "M3 6h7l2 3h9v11H3z",
  playlist: "M4 6h13M4 11h13M4 16h6M19 12v6M19 18a2.5 2.5 0 1 1-5 0 2.5 2.5 0 0 1 5 0z",
  server: "M4 4h16v7H4zM4 13h16v7H4zM8 7.5v0M8 16.5v0",
  search: "M17 10.5a6.5 6.5 0 1 1-13 0 6.5 6.5 0 0 1 13 0zM15.5 15.5L21 21",
  dots: "M5 12v0M12 12v0M19 12v0",
  outward: "M14 4h6v6M20 4l-9 9M18 14v6H4V6h6",
};

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {...Node} children
 */
export function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/** @param {keyof typeof PATHS} name */
export function icon(name) {
  return svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: PATHS[name] }));
}
