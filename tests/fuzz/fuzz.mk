# Each tests/fuzz/*.c is a libFuzzer target. What it learns stays in build/fuzz/inputs.

FUZZ_TARGETS := $(call only,$(patsubst tests/fuzz/%.c,%,$(wildcard tests/fuzz/*.c)))
FUZZ_SECONDS ?= 600
FUZZ_FLAGS ?= -max_total_time=$(FUZZ_SECONDS)

$(BUILD)/fuzzers/%: $(BUILD)/obj/tests/fuzz/%.o $(SERVER_ARCHIVE) $(LIBRARY)
	@mkdir -p $(@D)
	$(LINK) -fsanitize=fuzzer $^ $(SERVER_LIBS) -o $@

.PHONY: fuzzers fuzz fuzz-briefly
fuzzers:
	$(MAKE) CC=clang BUILD=build/fuzz SANITIZE=fuzzer-no-link,address,undefined \
	    $(FUZZ_TARGETS:%=build/fuzz/fuzzers/%)

fuzz: fuzzers $(NODE_MODULES) ## Fuzz each parser for FUZZ_SECONDS (needs clang)
	node tests/fuzz/write-seeds.mjs build/fuzz/inputs
	cd build/fuzz && printf '%s\n' $(FUZZ_TARGETS) | xargs -P "$$(nproc)" -I{} \
	    env fuzzers/{} -dict=inputs/dictionary -max_len=4096 -timeout=10 -verbosity=0 \
	        -print_final_stats=1 $(FUZZ_FLAGS) inputs/{}

fuzz-briefly: FUZZ_FLAGS = -seed=1 -runs=40000
fuzz-briefly: fuzz
