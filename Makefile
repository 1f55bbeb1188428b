# Every target sets up what it needs. Optional: LLVM_DIR, CXX, BUILD, CMAKE_FLAGS.
BUILD ?= build
CONFIGURE = cmake -S . -G Ninja $(if $(LLVM_DIR),-DLLVM_DIR=$(LLVM_DIR)) $(CMAKE_FLAGS)
export LLVM_DIR

.PHONY: all configure check lint bench clean

all: configure
	@cmake --build $(BUILD) --target perf-mca perf-exegesis

configure:
	@utils/install-packages.sh build
	@$(if $(LLVM_DIR)$(CMAKE_FLAGS),,test -f $(BUILD)/build.ninja ||) $(CONFIGURE) -B $(BUILD)

check: configure
	@cmake --build $(BUILD) --target check-perf-tools

lint: configure
	@utils/install-packages.sh lint
	@utils/lint.sh $(BUILD)

bench: all
	@utils/install-packages.sh bench
	@python3 llvm/benchmarks/run.py $(BUILD) $(ONLY)

clean:
	rm -rf $(BUILD)
