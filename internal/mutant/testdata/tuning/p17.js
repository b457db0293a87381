class Solver {
  constructor(n) {
    this.n = n;
    this.files = Array(n + 1).fill(true);
    this.ascending = Array(2 * n + 1).fill(true);
    this.descending = Array(2 * n + 1).fill(true);
    this.path = [];
    this.found = [];
  }

  setFree(i, j, free) {
    this.files[j] = free;
    this.ascending[i + j] = free;
    this.descending[i - j + this.n] = free;
  }

  run(i) {
    if (i > this.n) {
      this.found.push(Array.from(this.path));
      return;
    }
    for (let j = 1; j <= this.n; j++) {
      if (this.files[j] && this.ascending[i + j] && this.descending[i - j + this.n]) {
        this.setFree(i, j, false);
        this.path.push(j);
        this.run(i + 1);
        this.path.pop();
        this.setFree(i, j, true);
      }
    }
  }
}

const solver = new Solver(Number(process.argv[2]));
solver.run(1);
for (const entry of solver.found) {
  console.log(entry.join(", "));
}
