BOARD_SIZE = 8


def is_consistent(assignment, column, row):
    for other_column, other_row in assignment.items():
        same_row = other_row == row
        same_diagonal = abs(other_row - row) == abs(other_column - column)
        if same_row or same_diagonal:
            return False
    return True


def backtracking_search(assignment):
    if len(assignment) == BOARD_SIZE:
        return assignment
    column = len(assignment)
    for row in range(BOARD_SIZE):
        if is_consistent(assignment, column, row):
            assignment[column] = row
            result = backtracking_search(assignment)
            if result is not None:
                return result
            del assignment[column]
    return None


def print_assignment(assignment):
    for row in range(BOARD_SIZE):
        squares = []
        for column in range(BOARD_SIZE):
            if assignment[column] == row:
                squares.append("Q")
            else:
                squares.append("-")
        print(" ".join(squares))


def main():
    solution = backtracking_search({})
    if solution:
        print_assignment(solution)
    else:
        print("No solution for", BOARD_SIZE, "queens")


if __name__ == "__main__":
    main()
