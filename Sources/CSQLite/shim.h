#include <sqlite3.h>

// Swift cannot call C's variadic functions.
static inline int outlay_set_option(sqlite3 *db, int option, int value) {
    return sqlite3_db_config(db, option, value, (int *)0);
}
