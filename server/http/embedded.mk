# Builds the API description and the files of server/web into the program, through the assembler.

EMBEDDED := openapi.yaml server/http/openapi.json \
            $(filter %.html %.css %.js %.svg,$(call sources,server/web,*))
embedded-name = file_$(subst /,_,$(subst .,_,$(subst -,_,$(1))))

define embed-bytes
__asm__(".section .rodata\n$(2): .incbin \"$(1)\"\n$(2)_end:\n.previous");
extern const char $(2)[], $(2)_end[];

endef
define embed-entry
    {"/$(patsubst server/http/%,%,$(1:server/web/%=%))", $(2), $(2)_end},

endef
define EMBEDDED_SOURCE
#include "http/embedded.h"
$(foreach path,$(EMBEDDED),$(call embed-bytes,$(path),$(call embedded-name,$(path))))
const embedded_file embedded_files[] = {
$(foreach path,$(EMBEDDED),$(call embed-entry,$(path),$(call embedded-name,$(path))))    {0}};
endef

$(BUILD)/obj/embedded.o: export SOURCE = $(EMBEDDED_SOURCE)
$(BUILD)/obj/embedded.o: $(EMBEDDED) server/http/embedded.h server/http/embedded.mk
	@mkdir -p $(@D)
	printf '%s\n' "$$SOURCE" | $(CC) $(CFLAGS) -fno-lto -Iserver -x c -c - -o $@
