// Eight queens homework
var size = 8;

function makeBoard() {
    var b = [];
    for (var i = 0; i < size; i++) {
        b[i] = [];
        for (var j = 0; j < size; j++) {
            b[i][j] = 0;
        }
    }
    return b;
}

function checkSquare(b, row, col) {
    var i, j;
    for (i = 0; i < row; i++) {
        if (b[i][col] == 1)
            return false;
    }
    for (i = row, j = col; i >= 0 && j >= 0; i--, j--) {
        if (b[i][j] == 1)
            return false;
    }
    for (i = row, j = col; i >= 0 && j < size; i--, j++) {
        if (b[i][j] == 1)
            return false;
    }
    return true;
}

function addQueen(b, row) {
    if (row == size)
        return true;
    for (var col = 0; col < size; col++) {
        if (checkSquare(b, row, col)) {
            b[row][col] = 1;
            if (addQueen(b, row + 1) == true)
                return true;
            b[row][col] = 0;
        }
    }
    return false;
}

var myBoard = makeBoard();
if (addQueen(myBoard, 0) == false) {
    console.log("Solution does not exist");
} else {
    for (var k = 0; k < size; k++) {
        console.log(myBoard[k].join(" "));
    }
}
