/* The instruction sets that the kernels are built for. All of them give the same answers. */
#ifndef BACKTRACK_ISA_H
#define BACKTRACK_ISA_H

typedef enum bt_isa { BT_ISA_BEST, BT_ISA_PORTABLE, BT_ISA_AVX2, BT_ISA_AVX512 } bt_isa;

/* The best instruction set that this CPU runs and that is no higher than `ceiling`. */
bt_isa bt_isa_resolve(bt_isa ceiling);

#endif
