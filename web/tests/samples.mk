# Builds the program that lists the native verdicts. scripts/test-site.sh runs this.
include grader/build.mk

SAMPLES := $(filter-out %/main.c,$(SOURCES)) web/tests/samples.c

build/site-samples: $(SAMPLES:%.c=build/objects/%.o) build/identity.o
	gcc -o $@ $^ $(LIBRARIES)

-include build/objects/web/tests/samples.d
