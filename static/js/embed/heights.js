import { setting } from "./attributes.js";

/**
 * Returns the room to keep for a figure that has no still, where it is wide and where it is narrow.
 * It adds up Go's sizes as layout.Arrangement does.
 * @param {Element} figure
 */
export function heightsOf(figure) {
  const { margins, board, smallBoard, lineControls, beside, cards, defaultPanes, view, code } = release.room;
  const name = setting(figure, "view") || "walkthrough";
  const panes = name === "board" ? name : setting(figure, "panes") || defaultPanes;
  if (name === "code") return [code, code];
  if (name !== "walkthrough" && panes.includes("controls")) return [view, view];

  const total = (/** @type {Record<string, number>} */ heights) =>
    Object.entries(heights).reduce((sum, [name, height]) => sum + (panes.includes(name) ? height : 0), 0);
  const byLine = /code|stack/.test(panes) || setting(figure, "line");
  const side = total(beside) + (byLine ? total({ controls: lineControls }) : 0);
  const [narrow, wide] = cards.map(total);
  const room = total({ board });
  return [
    margins + (room && !side ? Math.max(room, narrow) : Math.max(room, side) + wide),
    margins + (narrow ? total({ board: smallBoard }) : room) + side + narrow,
  ];
}
