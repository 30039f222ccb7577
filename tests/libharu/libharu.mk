# Debian has libharu 2.3, and 2.4 changed some of its interface. This builds the drawing code
# against the libharu in HARU, by default conda-forge's, and runs the tests of fonts and shapes.

HARU_BUILD := build/libharu
HARU ?= $(abspath $(HARU_BUILD)/prefix)
HARU_OBJECTS := $(patsubst %.c,$(HARU_BUILD)/obj/%.o,$(shell grep -rl --include='*.c' -e render/pdf.h -e render/font.h server))

$(abspath $(HARU_BUILD)/prefix):
	micromamba create --quiet --yes --prefix $@ --override-channels --channel conda-forge 'libharu>=2.4'

.PHONY: libharu-test
libharu-test: $(HARU) $(PROGRAM) $(NODE_MODULES) ## Test PDFs with libharu 2.4, from micromamba or HARU=PREFIX
	$(MAKE) BUILD=$(HARU_BUILD) CPPFLAGS='-isystem $(HARU)/include -Werror' $(HARU_OBJECTS)
	$(LINK) $(HARU_OBJECTS) $(filter-out $(HARU_OBJECTS:$(HARU_BUILD)/%=$(BUILD)/%),$(SERVER_OBJECTS)) \
	    $(LIBRARY) -L$(HARU)/lib -Wl,-rpath,$(HARU)/lib $(SERVER_LIBS) -o $(HARU_BUILD)/backtrack
	$(HARU_BUILD)/backtrack sudoku generate --format pdf | pdfinfo - | grep 'Haru.* 2\.[4-9]'
	BUILD=$(HARU_BUILD) node --test --test-reporter=spec --test-name-pattern='PDF|fonts' \
	    tests/http/render-book.test.mjs tests/http/render-rules.test.mjs
