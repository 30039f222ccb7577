# Each tests/unit/**/*_test.c is a cmocka program. Those under solver/ link without the server.

UNIT_TESTS := $(patsubst tests/unit/%.c,$(BUILD)/unit/%,$(call sources,tests/unit,*_test.c))
TEST_SUPPORT := $(BUILD)/libtestsupport.a
SERVER_ARCHIVE := $(BUILD)/libserver.a
TEST_INCLUDES := -Iinclude -Isolver -Iserver -Itests/unit

$(BUILD)/obj/tests/%.o: INCLUDES := $(TEST_INCLUDES)

$(TEST_SUPPORT): $(patsubst %.c,$(BUILD)/obj/%.o,$(call sources,tests/unit/support,*.c))
$(SERVER_ARCHIVE): $(filter-out %/main.o,$(SERVER_OBJECTS))
$(TEST_SUPPORT) $(SERVER_ARCHIVE):
	$(RM) $@
	$(AR) qcs $@ $^

$(BUILD)/unit/solver/%: $(BUILD)/obj/tests/unit/solver/%.o $(TEST_SUPPORT) $(LIBRARY)
	@mkdir -p $(@D)
	$(LINK) $^ -lcmocka -lmpfr $(SOLVER_LIBS) -o $@

$(BUILD)/unit/server/%: $(BUILD)/obj/tests/unit/server/%.o $(TEST_SUPPORT) $(SERVER_ARCHIVE) $(LIBRARY)
	@mkdir -p $(@D)
	$(LINK) $^ -lcmocka $(SERVER_LIBS) -o $@

.PHONY: unit-programs test-unit $(UNIT_TESTS:%=%.run)
unit-programs: $(UNIT_TESTS)

test-unit: $(call only,$(UNIT_TESTS:%=%.run)) ## Run the cmocka tests

$(UNIT_TESTS:%=%.run): %.run: %
	$<
