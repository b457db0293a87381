const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
async function search(rows, n) {
  if (rows.length === n) {
    console.log(rows.join("\n") + "\n");
    await pause(1000);
    return;
  }
  for (var c = 0; c < n; c++) {
    var safe = true, r = rows.length;
    while (r--) {
      var q = rows[r].indexOf("Q");
      if (q === c || Math.abs(q - c) === rows.length - r) safe = false;
    }
    if (!safe) continue;
    rows.push("Q".padStart(c + 1, ".").padEnd(n, "."));
    await search(rows, n);
    rows.pop();
  }
}
search([], Number(process.argv[2]));
