function ok(x, k) {
  let j = 1;
  while (j < k) {
    if (x[j] == x[k] || Math.abs(x[j] - x[k]) == k - j) {
      return false;
    }
    j++;
  }
  return true;
}

function countSolutions(n) {
  let sum = 0;
  const x = new Array(n + 1).fill(0);
  let k = 1;
  while (k > 0) {
    x[k]++;
    while (x[k] <= n && !ok(x, k)) {
      x[k]++;
    }
    if (x[k] > n) {
      k--;
    } else if (k === n) {
      sum++;
    } else {
      k++;
      x[k] = 0;
    }
  }
  return sum;
}
