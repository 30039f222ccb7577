# Installation and the source archive.

PREFIX ?= /usr/local
BINDIR ?= $(PREFIX)/bin
LIBDIR ?= $(PREFIX)/lib
INCLUDEDIR ?= $(PREFIX)/include
DATADIR ?= $(PREFIX)/share

HEADERS := $(wildcard include/backtrack/*.h)
MANUALS := $(BUILD)/backtrack.man $(BUILD)/backtrack.completion
MAN_PAGE = $(DESTDIR)$(DATADIR)/man/man1/backtrack.1
COMPLETION = $(DESTDIR)$(DATADIR)/bash-completion/completions/backtrack
PKG_CONFIG_FILE = $(DESTDIR)$(LIBDIR)/pkgconfig/backtrack.pc

# The library is static, so every program that links it needs its dependencies too.
define PKG_CONFIG_TEXT
libdir=$(LIBDIR)
includedir=$(INCLUDEDIR)

Name: backtrack
Description: Solvers for Sudoku, N queens and series
Version: $(VERSION)
Cflags: -I$${includedir}
Libs: -L$${libdir} -lbacktrack $(SOLVER_LIBS)
endef

# An earlier `sudo make install` may have left them to root.
$(MANUALS): $(BUILD)/backtrack.%: $(PROGRAM)
	$(RM) $@
	$(PROGRAM) $* > $@

.PHONY: install uninstall dist
install: export PC = $(PKG_CONFIG_TEXT)
install: all $(MANUALS) ## Install the program, the library and the manual (PREFIX, DESTDIR)
	install -D -m 755 -t "$(DESTDIR)$(BINDIR)" $(PROGRAM)
	install -D -m 644 -t "$(DESTDIR)$(LIBDIR)" $(LIBRARY)
	install -D -m 644 -t "$(DESTDIR)$(INCLUDEDIR)/backtrack" $(HEADERS)
	install -D -m 644 $(BUILD)/backtrack.man "$(MAN_PAGE)"
	install -D -m 644 $(BUILD)/backtrack.completion "$(COMPLETION)"
	printf '%s\n' "$$PC" | install -D -m 644 /dev/stdin "$(PKG_CONFIG_FILE)"

uninstall: ## Remove what `make install` put in place
	$(RM) "$(DESTDIR)$(BINDIR)/backtrack" "$(DESTDIR)$(LIBDIR)/libbacktrack.a" \
	    "$(MAN_PAGE)" "$(COMPLETION)" "$(PKG_CONFIG_FILE)"
	$(RM) -r "$(DESTDIR)$(INCLUDEDIR)/backtrack"

dist: ## Write a source archive of the last commit
	@mkdir -p $(BUILD)
	git archive --prefix=backtrack-$(VERSION)/ --output=$(BUILD)/backtrack-$(VERSION).tar.gz HEAD
