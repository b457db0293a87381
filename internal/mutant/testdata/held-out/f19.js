'use strict';

class Queen {
  constructor(row, column) {
    this.row = row;
    this.column = column;
  }

  canAttack(other) {
    const dx = Math.abs(this.column - other.column);
    const dy = Math.abs(this.row - other.row);
    return dx === 0 || dy === 0 || dx === dy;
  }
}

function deploy(army, total) {
  if (army.length === total) {
    return true;
  }
  for (let column = 0; column < total; column += 1) {
    const recruit = new Queen(army.length, column);
    if (army.every((queen) => !queen.canAttack(recruit))) {
      army.push(recruit);
      if (deploy(army, total)) {
        return true;
      }
      army.pop();
    }
  }
  return false;
}

function main() {
  const args = process.argv.slice(2);
  const total = parseInt(args[0]) || 8;
  const army = [];
  if (!deploy(army, total)) {
    console.log(`No solution for ${total} queens.`);
    return;
  }
  for (const { column } of army) {
    console.log('- '.repeat(column) + 'Q ' + '- '.repeat(total - column - 1));
  }
}

main();
