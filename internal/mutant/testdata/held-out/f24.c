#include <stdio.h>
#define SIZE 6

int row[SIZE + 1];
int taken[SIZE + 1], rising[2 * SIZE + 1], falling[2 * SIZE + 1];

void output(void) {
   int k;
   for (k = 1; k <= SIZE; k++)
      printf("%3d", row[k]);
   printf("\n");
}

void attempt(int i) {
   int j;
   for (j = 1; j <= SIZE; j++) {
      if (taken[j] == 0 && rising[i + j] == 0 && falling[i - j + SIZE] == 0) {
         row[i] = j;
         taken[j] = 1;
         rising[i + j] = 1;
         falling[i - j + SIZE] = 1;
         if (i < SIZE) attempt(i + 1);
         else output();
         taken[j] = 0;
         rising[i + j] = 0;
         falling[i - j + SIZE] = 0;
      }
   }
}

int main(void) {
   attempt(1);
   return 0;
}
