const n = Number(process.argv[2]);
const done = (1 << n) - 1;
let solutions = 0;

function recurse(ld, col, rd) {
  if (col === done) {
    solutions += 1;
    return;
  }
  let poss = ~(ld | rd | col) & done;
  while (poss !== 0) {
    const bit = poss & -poss;
    poss -= bit;
    recurse((ld | bit) >> 1, col | bit, (rd | bit) << 1);
  }
}

recurse(0, 0, 0);
console.log(`${solutions} solutions`);
