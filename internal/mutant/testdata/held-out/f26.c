#include<stdio.h>
int n, cnt;
int perm[15];

void swap(int *a, int *b) {
	int t = *a;
	*a = *b;
	*b = t;
}

int promising(int depth) {
	int k = 0;
	while (k < depth) {
		if (perm[depth] - perm[k] == depth - k) return 0;
		if (perm[k] - perm[depth] == depth - k) return 0;
		k++;
	}
	return 1;
}

void permute(int depth) {
	if (depth == n) {
		cnt++;
		return;
	}
	for (int i = depth; i < n; i++) {
		swap(&perm[depth], &perm[i]);
		if (promising(depth))
			permute(depth + 1);
		swap(&perm[depth], &perm[i]);
	}
}

int main() {
	scanf("%d", &n);
	for (int i = 0; i < n; i++) perm[i] = i;
	permute(0);
	printf("%d", cnt);
}
