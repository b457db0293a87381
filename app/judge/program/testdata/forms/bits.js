const n = Number(require("fs").readFileSync("/dev/stdin", "utf8"))
const all = (1 << n) - 1
let total = 0
function go(cols, left, right) {
  if (cols === all) return total++
  let open = all & ~(cols | left | right)
  while (open) {
    const bit = open & -open
    open ^= bit
    go(cols | bit, (left | bit) << 1, (right | bit) >> 1)
  }
}
go(0, 0, 0)
console.log(`Solutions: ${total}`)
