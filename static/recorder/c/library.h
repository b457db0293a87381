// The parts of the C library that we replace, mostly by functions in system.js and guards.js.
// This is compiled once, and linked with every program. Each part is weak, so a program may define its own.
#define WEAK __attribute__((weak))

int __nq_recording, __nq_slot, __nq_variant;
// This is linked as the first data that may change, so all below it is constant.
int __nq_writable = 1;

void *__nq_allocate(unsigned long size, int isZeroed);
void *__nq_reallocate(void *block, unsigned long size);
void __nq_free(void *block);
int __nq_random(void);
int __nq_key(void);
long long __nq_clock(void);
_Noreturn void __nq_abort(const char *assertion);
_Noreturn void __nq_lacks(const char *what);

WEAK void *malloc(unsigned long size) { return __nq_allocate(size, 0); }
WEAK void *calloc(unsigned long count, unsigned long size) {
  return __nq_allocate(__builtin_mul_overflow(count, size, &size) ? -1 : size, 1);
}
WEAK void *realloc(void *block, unsigned long size) { return __nq_reallocate(block, size); }
WEAK void *aligned_alloc(unsigned long, unsigned long size) { return __nq_allocate(size, 0); }
WEAK int posix_memalign(void **block, unsigned long, unsigned long size) { return !(*block = __nq_allocate(size, 0)); }
WEAK void free(void *block) { __nq_free(block); }
WEAK void *__libc_malloc(unsigned long size) { return __nq_allocate(size, 0); }
WEAK void *__libc_calloc(unsigned long count, unsigned long size) { return __nq_allocate(count * size, 1); }
WEAK void __libc_free(void *block) { __nq_free(block); }

WEAK int rand(void) { return __nq_random(); }
WEAK long random(void) { return __nq_random(); }
WEAK void srand(unsigned) {}
WEAK void srandom(unsigned) {}
WEAK long long clock(void) { return __nq_clock(); }

WEAK void abort(void) { __nq_abort(0); }
WEAK void __assert_fail(const char *assertion, const char *, int, const char *) { __nq_abort(assertion); }
WEAK void *freopen(const char *, const char *, void *) { __nq_lacks("a file"); }
WEAK int pthread_create(void *, void *, void *, void *) { __nq_lacks("a second thread"); }

// Coursework uses this for "cls" and "pause".
WEAK int system(const char *) { return 0; }
WEAK int getch(void) { return __nq_key(); }
WEAK int getche(void) { return __nq_key(); }
WEAK int _getch(void) { return __nq_key(); }
WEAK void clrscr(void) {}
WEAK void delay(unsigned) {}
WEAK void Sleep(unsigned) {}

extern struct _IO_FILE *const stdin, *const stdout;
char *fgets(char *, int, struct _IO_FILE *);
unsigned long strcspn(const char *, const char *);
int setvbuf(struct _IO_FILE *, char *, int, unsigned long);
_Noreturn void exit(int);

WEAK char *gets(char *line) {
  if (!fgets(line, __INT_MAX__, stdin)) return 0;
  line[strcspn(line, "\n")] = 0;
  return line;
}

// Output is not buffered, so that each piece of it is known by the line that printed it.
__attribute__((export_name("choose"))) void __nq_choose(int recording, int slot, int variant) {
  const int unbuffered = 2;
  setvbuf(stdout, 0, unbuffered, 0);
  __nq_recording = recording, __nq_slot = slot, __nq_variant = variant;
}

__attribute__((export_name("finish"))) void __nq_finish(void) { exit(0); }
