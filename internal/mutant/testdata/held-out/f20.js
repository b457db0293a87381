// Returns every solution; each one lists the column of the queen in each row.
function getAllSolutions(n, partial = [], results = []) {
  if (partial.length === n) {
    results.push(partial);
  } else {
    for (let next = 0; next < n; next++) {
      const attempt = [...partial, next];
      if (lastIsSafe(attempt)) {
        getAllSolutions(n, attempt, results);
      }
    }
  }
  return results;
}

function lastIsSafe(attempt) {
  const last = attempt.length - 1;
  if (attempt.indexOf(attempt[last]) !== last) {
    return false;
  }
  for (let i = last - 1; i >= 0; i--) {
    const slope = (attempt[last] - attempt[i]) / (last - i);
    if (slope === 1 || slope === -1) {
      return false;
    }
  }
  return true;
}
