function nQueens(n) {
  const finished = [];
  const pending = [{ row: 0, pieces: [] }];
  while (pending.length > 0) {
    const node = pending.pop();
    if (node.row === n) {
      finished.push(node.pieces);
      continue;
    }
    for (let col = n - 1; col >= 0; col--) {
      let blocked = false;
      for (const [pr, pc] of node.pieces) {
        if (pc === col || node.row - pr === Math.abs(col - pc)) {
          blocked = true;
          break;
        }
      }
      if (!blocked) {
        const pieces = [...node.pieces];
        pieces.push([node.row, col]);
        pending.push({ row: node.row + 1, pieces });
      }
    }
  }
  return finished;
}
