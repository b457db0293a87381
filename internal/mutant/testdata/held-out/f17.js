const readline = require("readline");

const rl = readline.createInterface({ input: process.stdin, output: process.stdout });

function drawBoard(positions) {
  positions.forEach((p) => {
    const squares = positions.map((_, index) => (index === p ? "Q" : "."));
    console.log(squares.join(" "));
  });
  console.log();
}

function findAll(positions, current) {
  if (current === positions.length) {
    drawBoard(positions);
    return 1;
  }
  let shown = 0;
  for (let column = 0; column < positions.length; column++) {
    let safe = true;
    for (let prev = 0; prev < current; prev++) {
      const diff = Math.abs(positions[prev] - column);
      if (diff === 0 || diff === current - prev) {
        safe = false;
        break;
      }
    }
    if (safe) {
      positions[current] = column;
      shown += findAll(positions, current + 1);
    }
  }
  return shown;
}

rl.question("Enter board size: ", (reply) => {
  const n = parseInt(reply, 10);
  const total = findAll(new Array(n).fill(-1), 0);
  console.log(`Found ${total} solution(s)`);
  rl.close();
});
