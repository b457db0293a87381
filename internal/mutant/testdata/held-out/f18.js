const fs = require("fs");
const lines = fs.readFileSync(0).toString().trim().split("\n");
const N = +lines[0];

function solution(N) {
  const mask = (1 << N) - 1;
  let answer = 0;

  function step(depth, vertical, leftDown, rightDown) {
    if (depth === N) {
      answer += 1;
      return;
    }
    let bits = ~(vertical | leftDown | rightDown) & mask;
    while (bits > 0) {
      const p = bits & -bits;
      step(depth + 1, vertical | p, (leftDown | p) << 1, (rightDown | p) >> 1);
      bits = bits & (bits - 1);
    }
  }

  step(0, 0, 0, 0);
  return answer;
}

console.log(solution(N));
