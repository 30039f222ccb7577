.PHONY: test-browser bench-browser
test-browser: $(PROGRAM) $(NODE_MODULES) ## Test the playground in Chromium (CHROMIUM names the program)
	$(call node-test,browser)

bench-browser: $(PROGRAM) $(NODE_MODULES) ## Measure scrubbing through a long trace
	node tests/browser/scrub.mjs
