/* Marks, links and cells each lie in one list, in the order of their owners. The lists move as
 * they grow, so the pointers into them are set at the end. */
#include "backtrack/views.h"

#include <string.h>

#include "core/memory.h"

typedef struct bt_view_list list;

const char *bt_role_name(bt_role role) {
    static const char *const names[BT_ROLE_COUNT] = {"pattern", "pivot", "fin", "base",
                                                     "cover",   "on",    "off", "set"};
    return names[role];
}

static bool append(bt_view_builder *builder, list *to, const void *items, int count, size_t size) {
    if (builder->status != BT_OK || !count)
        return builder->status == BT_OK;
    if (to->count + count > to->capacity) {
        int capacity = 2 * (to->count + count) + 14;
        void *larger = bt_reallocate(builder->memory, to->items, (size_t)to->capacity * size,
                                     (size_t)capacity * size, &builder->status);
        if (!larger)
            return false;
        to->items = larger;
        to->capacity = capacity;
    }
    memcpy((char *)to->items + (size_t)to->count * size, items, (size_t)count * size);
    to->count += count;
    return true;
}

static bt_view *last_view(const bt_view_builder *builder) {
    return (bt_view *)builder->views.items + builder->views.count - 1;
}

int bt_views_open(bt_view_builder *builder, int parent, int proves) {
    bt_view view = {.parent = parent, .proves = proves};
    return append(builder, &builder->views, &view, 1, sizeof view) ? builder->views.count - 1 : 0;
}

int bt_views_mark(bt_view_builder *builder, bt_mark mark) {
    if (!builder->views.count)
        bt_views_open(builder, -1, -1);
    if (!append(builder, &builder->cells, mark.cells, mark.cell_count, sizeof *mark.cells) ||
        !append(builder, &builder->marks, &mark, 1, sizeof mark))
        return 0;
    return last_view(builder)->mark_count++;
}

void bt_views_link(bt_view_builder *builder, int from, int to, bt_link_kind kind) {
    if (append(builder, &builder->links, &(bt_view_link){from, to, kind}, 1, sizeof(bt_view_link)))
        last_view(builder)->link_count++;
}

bt_status bt_views_finish(bt_view_builder *builder, const bt_view **views, int *count) {
    bt_view *all = builder->views.items;
    bt_mark *marks = builder->marks.items;
    const bt_view_link *links = builder->links.items;
    const int *cells = builder->cells.items;
    *views = all;
    *count = builder->status == BT_OK ? builder->views.count : 0;
    for (int i = 0, mark = 0, link = 0; i < *count; i++) {
        all[i].marks = all[i].mark_count ? marks + mark : NULL;
        all[i].links = all[i].link_count ? links + link : NULL;
        mark += all[i].mark_count;
        link += all[i].link_count;
    }
    for (int i = 0, cell = 0; i < builder->marks.count; cell += marks[i++].cell_count)
        marks[i].cells = marks[i].cell_count ? cells + cell : NULL;
    return builder->status;
}

void bt_views_clear(bt_view_builder *builder) {
    builder->status = BT_OK;
    builder->views.count = builder->marks.count = builder->links.count = builder->cells.count = 0;
}

static void release(const bt_view_builder *builder, const list *items, size_t size) {
    bt_deallocate(builder->memory, items->items, (size_t)items->capacity * size);
}

void bt_views_free(bt_view_builder *builder) {
    release(builder, &builder->views, sizeof(bt_view));
    release(builder, &builder->marks, sizeof(bt_mark));
    release(builder, &builder->links, sizeof(bt_view_link));
    release(builder, &builder->cells, sizeof(int));
    *builder = (bt_view_builder){.memory = builder->memory};
}
