// What an instrumented program calls. It comes before every other header.
// A program may redefine any plain word, as in `#define int long long`, so the text that we add uses only these names.
#ifdef __cplusplus
extern "C" {
typedef bool __nq_bool, __nq_truth;
#define __nq_global ::
#else
typedef _Bool __nq_bool;
typedef int __nq_truth;
#define __nq_global
#endif
typedef char __nq_char;
typedef int __nq_int;
typedef unsigned __nq_unsigned;
typedef unsigned long __nq_size;
typedef long __nq_offset;
typedef long long __nq_long;
typedef unsigned long long __nq_ulong;
typedef const volatile void *__nq_address;

// These are in hooks.js and guards.js.
int __nq_enter(int site);
void __nq_leave(int *frame);
void __nq_at(int site);
void __nq_turn(int site);
void __nq_tick(void);
void __nq_watch(int variable, __nq_address at, int size, int rowSize, int innerRowSize);
void __nq_note(int site, long long value);
void __nq_answer(__nq_address at, int count, __nq_address heights);
int __nq_index(int check, __nq_address base, int itemSize, int length, int index);
void __nq_read(int check, __nq_address at, int size);
int __nq_fits(int check, __nq_address at, int size);
char *__nq_text(int check, const char *text);
void __nq_refuse(int check);
void __nq_noValue(void);
long __nq_tooWide(void);
void __nq_broken(const char *rule);

// The slot and the variant say which small change is switched on.
extern int __nq_recording, __nq_slot, __nq_variant;

// Each of these notes a value, and passes it on with its type unchanged.
#define __nq_passing(type) \
  static inline type type##_seen(int site, type value) { \
    if (__nq_recording) __nq_note(site, value); \
    return value; \
  }
__nq_passing(__nq_bool) __nq_passing(__nq_truth) __nq_passing(__nq_char) __nq_passing(__nq_int)
__nq_passing(__nq_unsigned) __nq_passing(__nq_size) __nq_passing(__nq_long) __nq_passing(__nq_ulong)
#define __nq_any_seen(site, ...) ({ __auto_type __nq_any = +(__VA_ARGS__); __nq_long_seen(site, __nq_any); __nq_any; })

// These are for widths.js. __nq_narrow cuts a number to 32 bits if that loses nothing, and leaves a constant a constant.
#define __nq_update(start, ...) ({ __auto_type __nq_by = +(__VA_ARGS__); __nq_narrow(start __nq_by); })
#define __nq_isNarrow(value) ((__nq_long)(value) == (__nq_int)(__nq_long)(value))
#ifdef __cplusplus
constexpr long __nq_narrow(long long value) { return __nq_isNarrow(value) ? value : __nq_tooWide(); }
#else
static inline long __nq_cut(long long value) { return __nq_isNarrow(value) ? value : __nq_tooWide(); }
#define __nq_narrow(value) (__builtin_constant_p(value) && __nq_isNarrow(value) ? (__nq_offset)(value) : __nq_cut(value))
#endif

#ifdef __cplusplus
}
template <class Container> int __nq_length(const Container &items) { return items.size(); }

// The library tells us when a program breaks one of its rules, such as by taking the top of an empty stack.
#define _LIBCPP_HARDENING_MODE _LIBCPP_HARDENING_MODE_FAST
#define _LIBCPP___ASSERTION_HANDLER
#define _LIBCPP_ASSERTION_HANDLER(message) __nq_broken(message)
#define _LIBCPP_REMOVE_TRANSITIVE_INCLUDES
#define _LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE
#endif

// Contest programs read a file unless this is defined.
#define ONLINE_JUDGE
#define _WASI_EMULATED_PROCESS_CLOCKS
// We take the address of every variable, which this word would forbid. In C it may stand for a type, as in `register i`.
#ifdef __cplusplus
#define register
#else
#define register volatile
#endif
#define scanf_s scanf
#define printf_s printf
