#include "backtrack/isa.h"

/* The features named here are those of ISA_FLAGS in the Makefile. LZCNT cannot be asked for in
 * every compiler, and every CPU with BMI2 has it. */
static bt_isa best_supported(void) {
#ifdef __x86_64__
#define HAS __builtin_cpu_supports
    if (HAS("avx2") && HAS("bmi") && HAS("bmi2") && HAS("popcnt"))
        return HAS("avx512f") && HAS("avx512vl") && HAS("avx512bw") && HAS("avx512dq") &&
                       HAS("avx512vbmi") && HAS("avx512vbmi2") && HAS("avx512bitalg") &&
                       HAS("avx512vpopcntdq") && HAS("gfni")
                   ? BT_ISA_AVX512
                   : BT_ISA_AVX2;
#endif
    return BT_ISA_PORTABLE;
}

bt_isa bt_isa_resolve(bt_isa ceiling) {
    bt_isa best = best_supported();
    return ceiling == BT_ISA_BEST || ceiling > best ? best : ceiling;
}
