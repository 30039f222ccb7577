C_FILES = $(call only,$(call sources,include solver server tests,*.[ch]))
# Kernels are linted as the portable build; the type check covers every build.
TIDY_FLAGS := $(LANGUAGE) -DBT_ISA=portable -Iinclude -Isolver -Iserver -Itests/unit

.PHONY: format lint-c typecheck-c
format: ## Lay out the C code
	clang-format -i $(C_FILES)

lint-c:
	clang-format --dry-run -Werror $(C_FILES)
	printf '%s\n' $(filter %.c,$(C_FILES)) | \
	    xargs -P "$$(nproc)" -n 4 sh -c 'clang-tidy --quiet "$$@" -- $$0' $(call quote,$(TIDY_FLAGS))

quote = '$(subst ','\'',$(1))'

typecheck-c:
	$(MAKE) BUILD=build/strict CFLAGS='-O0 -Wconversion -Werror' all
