var N = 8;
var tally = 0;

function peaceful(arr) {
  for (var p = 0; p < arr.length - 1; p++) {
    for (var q = p + 1; q < arr.length; q++) {
      if (Math.abs(arr[p] - arr[q]) == q - p) {
        return false;
      }
    }
  }
  return true;
}

function permute(arr, used) {
  if (!peaceful(arr)) {
    return;
  }
  if (arr.length == N) {
    tally = tally + 1;
  }
  for (var v = 0; v < N; v++) {
    if (used[v] == false) {
      used[v] = true;
      arr.push(v);
      permute(arr, used);
      arr.pop();
      used[v] = false;
    }
  }
}

permute([], new Array(N).fill(false));
console.log(tally);
