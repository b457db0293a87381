const input = require('fs').readFileSync(0, 'utf-8');
const dim = Number(input.trim());

function build(sofar, remaining) {
  if (remaining.length === 0) {
    return sofar;
  }
  for (const option of remaining) {
    const diagonal = sofar.some((v, i) => Math.abs(v - option) === sofar.length - i);
    if (diagonal) continue;
    const rest = remaining.filter((v) => v !== option);
    const outcome = build(sofar.concat(option), rest);
    if (outcome !== null) {
      return outcome;
    }
  }
  return null;
}

const answer = build([], [...Array(dim).keys()]);
if (answer === null) {
  console.log('No solution');
} else {
  for (let i = 0; i < dim; i++) {
    let text = '';
    for (let j = 0; j < dim; j++) {
      text += answer[i] === j ? 'Q ' : '. ';
    }
    console.log(text);
  }
}
