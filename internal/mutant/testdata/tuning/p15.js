const hasConflict = (list, value) => {
  for (let back = 1; back <= list.length; back++) {
    const earlier = list[list.length - back];
    if (earlier === value || earlier === value - back || earlier === value + back) {
      return true;
    }
  }
  return false;
};

function findPlacement(n) {
  const trail = [];
  let start = 0;
  while (trail.length < n) {
    let pick = start;
    while (pick < n && hasConflict(trail, pick)) {
      pick += 1;
    }
    if (pick < n) {
      trail.push(pick);
      start = 0;
    } else {
      if (trail.length === 0) return null;
      start = trail.pop() + 1;
    }
  }
  return trail;
}
