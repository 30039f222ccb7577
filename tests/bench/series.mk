$(BUILD)/bench/series_arb: DRIVER_LIBS := -lflint-arb -lflint
