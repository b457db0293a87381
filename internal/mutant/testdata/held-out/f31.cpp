#include <iostream>
#include <string>

int main(int argc, char** argv) {
    const int n = std::stoi(argv[1]);
    const int full = (1 << n) - 1;
    long long total = 0;
    auto walk = [&](auto&& self, int down, int left, int right) -> void {
        if (down == full) {
            ++total;
            return;
        }
        int options = full & ~(down | left | right);
        while (options != 0) {
            int pick = options & -options;
            options -= pick;
            self(self, down | pick, ((left | pick) << 1) & full, (right | pick) >> 1);
        }
    };
    walk(walk, 0, 0, 0);
    std::cout << "Solutions: " << total << std::endl;
    return 0;
}
