package memory

// Under `ulimit -v`, addresses are what runs out, and glibc reserves 64 MiB of
// them for each thread. This must run before the runtime starts any.

/*
#include <malloc.h>
#include <sys/resource.h>

__attribute__((constructor)) static void share_one_arena(void) {
#ifdef M_ARENA_MAX
	struct rlimit limit;
	if (getrlimit(RLIMIT_AS, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY) {
		mallopt(M_ARENA_MAX, 1);
	}
#endif
}
*/
import "C"
