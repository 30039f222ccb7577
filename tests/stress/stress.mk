.PHONY: stress
stress: $(PROGRAM) $(NODE_MODULES) ## Overload the server on loopback, for about two minutes
	$(call node-test,stress)
