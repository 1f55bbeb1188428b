# Every target sets up what it needs. Optional: LLVM_DIR, CXX, BUILD, CMAKE_FLAGS.
BUILD ?= build
CONFIGURE = cmake -S . -G Ninja $(if $(LLVM_DIR),-DLLVM_DIR=$(LLVM_DIR)) $(CMAKE_FLAGS)
export LLVM_DIR

.PHONY: all configure demo check lint bench package sanitize fuzz clean

all: configure
	@cmake --build $(BUILD) --target perf-tools

configure:
	@utils/install-packages.sh build
	@$(if $(LLVM_DIR)$(CMAKE_FLAGS),,test -f $(BUILD)/build.ninja ||) $(CONFIGURE) -B $(BUILD)

demo: configure
	@cmake --build $(BUILD) --target perf-mca
	$(BUILD)/bin/llvm-mca -mtriple=x86_64 -mcpu=znver4 -loops examples/before.s examples/after.s

check: configure
	@cmake --build $(BUILD) --target check-perf-tools

lint: configure
	@utils/install-packages.sh lint
	@utils/lint.sh $(BUILD)

bench: all
	@utils/install-packages.sh bench
	@python3 llvm/benchmarks/run.py $(BUILD) $(ONLY)

package:
	@utils/install-packages.sh package
	@$(MAKE) --no-print-directory all
	@cd $(BUILD) && cpack

# LLVM's installed libraries are not instrumented: they hand out memory that the
# allocators in their headers have poisoned. A report must abort, or a test that
# expects an error would take it for one.
sanitize fuzz: export ASAN_OPTIONS = allow_user_poisoning=0:abort_on_error=1
sanitize fuzz: export LSAN_OPTIONS = suppressions=$(CURDIR)/utils/llvm-leaks.txt:print_suppressions=0
sanitize fuzz: export UBSAN_OPTIONS = print_stacktrace=1:abort_on_error=1
SANITIZED = CC=clang-22 CXX=clang++-22 $(CONFIGURE) --log-level=WARNING

sanitize:
	@utils/install-packages.sh build sanitize
	@$(SANITIZED) -B $(BUILD)/asan -DPERF_TOOLS_SANITIZER=address,undefined
	@cmake --build $(BUILD)/asan --target check-perf-tools
	@$(SANITIZED) -B $(BUILD)/tsan -DPERF_TOOLS_SANITIZER=thread
	@cmake --build $(BUILD)/tsan --target check-perf-threads

# Each fuzzer, or just ONLY, runs for SECONDS.
SECONDS = 60
fuzz:
	@utils/install-packages.sh build sanitize
	@$(SANITIZED) -B $(BUILD)/fuzz -DPERF_TOOLS_FUZZ_SECONDS=$(SECONDS) \
	  -DPERF_TOOLS_SANITIZER=fuzzer-no-link,address,undefined
	@cmake --build $(BUILD)/fuzz --target $(or $(ONLY:%=fuzz-%),fuzz) -- -k 0

clean:
	rm -rf $(BUILD)
