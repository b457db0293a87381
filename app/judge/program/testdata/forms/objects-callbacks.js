const lines = require("node:readline").createInterface({ input: process.stdin });
const clash = (a, b) => a.col === b.col || Math.abs(a.col - b.col) === b.row - a.row;
lines.on("line", (line) => {
  const n = +line;
  const search = (placed) => {
    if (placed.length === n) return console.log(placed);
    [...Array(n).keys()].forEach((col) => {
      const queen = { row: placed.length, col };
      if (!placed.some((other) => clash(other, queen))) search([...placed, queen]);
    });
  };
  search([]);
});
