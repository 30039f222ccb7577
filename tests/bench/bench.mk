# Each tests/bench/*.c is a driver that a benchmark runs to time the library.

BENCH_DRIVERS := $(patsubst tests/bench/%.c,$(BUILD)/bench/%,$(wildcard tests/bench/*.c))

$(BUILD)/bench/%: $(BUILD)/obj/tests/bench/%.o $(TEST_SUPPORT) $(LIBRARY)
	@mkdir -p $(@D)
	$(LINK) $^ -lcmocka $(DRIVER_LIBS) $(SOLVER_LIBS) -o $@

$(BUILD)/bench/series_arb: DRIVER_LIBS := -lflint-arb -lflint

.PHONY: deps-bench bench bench-drivers bench-browser
deps-bench: ## Install the peers that Debian packages, and wrk
	$(call install-packages,$(PACKAGES) $(TEST_PACKAGES) wrk nginx-light qqwing sgt-puzzles pi libflint-arb-dev)

bench-drivers: $(PROGRAM) $(NODE_MODULES) $(BUILD)/bench/measure $(call only,$(BENCH_DRIVERS))

bench: bench-drivers ## Time everything beside its peers (see docs/performance.md)
	@for file in $(call only,$(wildcard tests/bench/*.bench.mjs)); do node $$file || exit; done

bench-browser: $(PROGRAM) $(NODE_MODULES) ## Measure scrubbing through a long trace
	node tests/browser/scrub.mjs
