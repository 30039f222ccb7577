#include "sudoku/logic/distances.h"

#if defined(__AVX512BW__)
enum { WIDTH = 64 };
#elif defined(__AVX2__)
enum { WIDTH = 32 };
#else
enum { WIDTH = 16 };
#endif
enum { PIECES = LANE_COUNT / WIDTH };

#ifdef __SSE2__
#include <immintrin.h>
#endif

typedef uint8_t piece __attribute__((vector_size(WIDTH), may_alias));
typedef uint64_t piece_words __attribute__((vector_size(WIDTH)));

BT_INLINE piece least(piece a, piece b) {
#if defined(__AVX512BW__)
    return (piece)_mm512_min_epu8((__m512i)a, (__m512i)b);
#elif defined(__AVX2__)
    return (piece)_mm256_min_epu8((__m256i)a, (__m256i)b);
#elif defined(__SSE2__)
    return (piece)_mm_min_epu8((__m128i)a, (__m128i)b);
#else
    return b ^ ((a ^ b) & (piece)(a < b));
#endif
}

BT_INLINE piece add_saturating(piece a, piece b) {
    return a + least(b, ~a);
}

BT_INLINE bool any_set(piece bytes) {
    uint64_t any = 0;
    BT_UNROLL
    for (int i = 0; i < WIDTH / 8; i++)
        any |= ((piece_words)bytes)[i];
    return any;
}

bool BT_KERNEL(bt_relax)(bt_lanes *rows, const bt_edge *edges, int edge_count) {
    piece fell = {0};
    for (int edge = 0; edge < edge_count; edge++) {
        const piece *from = (const piece *)&rows[edges[edge].from];
        piece *to = (piece *)&rows[edges[edge].to];
        BT_UNROLL
        for (int i = 0; i < PIECES; i++) {
            piece shorter = least(to[i], from[i] + 1);
            fell |= shorter ^ to[i];
            to[i] = shorter;
        }
    }
    return any_set(fell);
}

bt_group_sum BT_KERNEL(bt_least_sum)(const bt_graph *graph, const bt_lanes *rows, int stride,
                                     int limit) {
    bt_group_sum best = {.length = limit + 1, .group = -1};
    for (int index = 0; index < graph->group_count; index++) {
        const bt_group *group = &graph->groups[index];
        piece sums[PIECES] = {0}, bound = (piece){0} + (uint8_t)best.length, below = {0};
        for (int member = 0; member < group->size; member++) {
            const piece *row = (const piece *)&rows[group->members[member] * stride];
            BT_UNROLL
            for (int i = 0; i < PIECES; i++)
                sums[i] = add_saturating(sums[i], row[i]);
        }
        BT_UNROLL
        for (int i = 0; i < PIECES; i++)
            below |= least(sums[i], bound) ^ bound;
        if (!any_set(below))
            continue;
        for (int lane = 0; lane < LANE_COUNT; lane++)
            if (sums[lane / WIDTH][lane % WIDTH] < best.length)
                best = (bt_group_sum){sums[lane / WIDTH][lane % WIDTH], index, lane};
    }
    return best;
}
