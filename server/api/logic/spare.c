#include "api/logic/spare.h"

#include <pthread.h>

static pthread_key_t spare;

static void free_spare(void *logic) {
    bt_logic_free(logic);
}

__attribute__((constructor)) static void create_key(void) {
    pthread_key_create(&spare, free_spare);
}

bt_logic *api_borrow_logic(void) {
    bt_logic *logic = pthread_getspecific(spare);
    pthread_setspecific(spare, NULL);
    return logic ? logic : bt_logic_new();
}

void api_return_logic(bt_logic *logic) {
    if (!logic)
        return;
    bt_logic_trim(logic);
    if (pthread_getspecific(spare) || pthread_setspecific(spare, logic) != 0)
        bt_logic_free(logic);
}
