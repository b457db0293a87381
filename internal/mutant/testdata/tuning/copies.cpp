#include <cstdlib>
#include <iostream>
#include <vector>

bool allowed(const std::vector<int>& placed, int col) {
  int row = placed.size();
  for (int r = 0; r < row; ++r) {
    if (placed[r] == col || std::abs(placed[r] - col) == row - r) {
      return false;
    }
  }
  return true;
}

// Each call has its own copy of the queens, so nothing needs to be taken back.
void search(std::vector<int> placed, int n, std::vector<std::vector<int>>& found) {
  if ((int)placed.size() == n) {
    found.push_back(placed);
    return;
  }
  for (int col = 0; col < n; ++col) {
    if (allowed(placed, col)) {
      std::vector<int> next = placed;
      next.push_back(col);
      search(next, n, found);
    }
  }
}

int main(int argc, char* argv[]) {
  int n = std::atoi(argv[1]);
  std::vector<std::vector<int>> found;
  search({}, n, found);
  for (const auto& queens : found) {
    for (int col : queens) std::cout << col << ' ';
    std::cout << '\n';
  }
  std::cout << "Total: " << found.size() << '\n';
}
