#include <sqlite3.h>

// Swift cannot call C's variadic functions.
static inline int outlay_set_option(sqlite3 *db, int option, int value) {
    return sqlite3_db_config(db, option, value, (int *)0);
}

// Counting allocations takes a lock for each one. Turning that off works only before the first connection.
static inline int outlay_stop_counting_memory(void) {
    return sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
}
