function threatens(a, b) {
  const rows = Math.abs(a[0] - b[0]);
  const cols = Math.abs(a[1] - b[1]);
  return cols === 0 || rows === cols;
}

function addRow(partials, row, size) {
  const longer = [];
  for (const partial of partials) {
    for (let col = 0; col < size; col++) {
      const square = [row, col];
      if (!partial.some((q) => threatens(q, square))) {
        const next = partial.slice();
        next.push(square);
        longer.push(next);
      }
    }
  }
  return longer;
}

const size = parseInt(process.argv[2], 10);
let boards = [[]];
for (let row = 0; row < size; row++) {
  boards = addRow(boards, row, size);
}
boards.forEach((b) => {
  console.log(JSON.stringify(b));
});
console.log("There are " + boards.length + " solutions");
