const solveNQueens = (n) => {
    const states = []
    const colSet = new Set()
    const pie = new Set()
    const na = new Set()

    function recursion(level, curState) {
        // terminator
        if (level >= n) {
            states.push([...curState])
            return
        }
        for (let i = 0; i < n; i++) {
            if (!colSet.has(i) && !pie.has(level + i) && !na.has(level - i)) {
                colSet.add(i)
                pie.add(level + i)
                na.add(level - i)
                curState.push(i)
                recursion(level + 1, curState)
                // reverse the state
                curState.pop()
                colSet.delete(i)
                pie.delete(level + i)
                na.delete(level - i)
            }
        }
    }

    recursion(0, [])
    return generateBoards(states, n)
}

function generateBoards(states, n) {
    return states.map(state => {
        return state.map(index => {
            const row = new Array(n).fill('.')
            row[index] = 'Q'
            return row.join('')
        })
    })
}
