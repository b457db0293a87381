const N = 8;

function clashes(partial, x) {
  const y = partial.length;
  return partial.some((qx, qy) => qx === x || qx + qy === x + y || qx - qy === x - y);
}

function* solutions(partial) {
  if (partial.length === N) {
    yield partial;
    return;
  }
  for (let x = 0; x < N; x++) {
    if (!clashes(partial, x)) {
      yield* solutions([...partial, x]);
    }
  }
}

let index = 1;
for (const s of solutions([])) {
  console.log(`Solution ${index}: ${s.join(" ")}`);
  index++;
}
