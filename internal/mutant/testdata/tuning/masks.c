#include <stdio.h>
#include <stdlib.h>

static long search(unsigned all, unsigned cols, unsigned left, unsigned right)
{
	if (cols == all)
		return 1;
	long found = 0;
	unsigned open = all & ~(cols | left | right);
	while (open) {
		unsigned bit = open & -open;
		open ^= bit;
		found += search(all, cols | bit, (left | bit) << 1, (right | bit) >> 1);
	}
	return found;
}

int main(int argc, char *argv[])
{
	if (argc < 2) {
		fprintf(stderr, "usage: queens n\n");
		return 1;
	}
	int n = atoi(argv[1]);
	printf("%ld solutions\n", search((1u << n) - 1, 0, 0, 0));
	return 0;
}
