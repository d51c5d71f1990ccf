.DEFAULT_GOAL := help
.PHONY: help install start test lint e2e platforms wasm site clib python fuzz bench docker openapi

start: export BESTMOVE_TABLES ?= tables
FUZZ_SECONDS ?= 180
BINDINGS = --manifest-path bindings/Cargo.toml
PYTHON_SCHEMA = bindings/python/python/bestmove/schema.py
# PyTorch and CuPy are too large to install for their types alone.
WITHOUT_TORCH = --ignore-missing-imports --allow-subclassing-any --allow-untyped-decorators

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z0-9]+:.*## / { printf "  %-10s %s\n", $$1, $$2 }' $(MAKEFILE_LIST)

install: ## Install the bestmove program with cargo
	cargo install --locked --path .

start: ## Build and run the service on port 8001, making the default tables on the first run; pass flags in ARGS
	cargo build --locked --release
	cargo run --locked --release --quiet -- solve >/dev/null
	cargo run --locked --release --quiet -- serve $(ARGS)

test: ## Run the tests
	cargo test --locked

node_modules: package-lock.json
	npm ci
	touch node_modules

e2e/bundlers/node_modules: e2e/bundlers/package-lock.json
	npm --prefix e2e/bundlers ci
	touch $@

target/python: e2e/requirements.txt
	python3 -m venv $@
	$@/bin/pip install --quiet --disable-pip-version-check -r $<
	touch $@

lint: node_modules target/python ## Check the Rust, the JavaScript, the Python and the scripts (needs Node, Python and shellcheck)
	cargo fmt --check
	cargo clippy --locked --all-targets -- -D warnings
	RUSTDOCFLAGS='-D warnings' cargo doc --locked --no-deps --lib --document-private-items
	cargo fmt --check --all $(BINDINGS)
	cargo clippy --locked $(BINDINGS) --target-dir target --all-targets --workspace --exclude bestmove-wasm -- -D warnings
	bindings/wasm/build.sh clippy -- -D warnings
	npm run lint
	scripts/vendor.sh target/vendor && diff -r target/vendor web/vendor
	shellcheck -x .ci/run e2e/*.sh scripts/*.sh bindings/*/*.sh
	scripts/python-schema.sh | diff - $(PYTHON_SCHEMA)
	target/python/bin/ruff check benches bindings e2e teacher
	target/python/bin/ruff format --check benches bindings e2e teacher
	target/python/bin/mypy --strict --cache-dir target/mypy bindings/python/python/bestmove benches/playouts.py
	target/python/bin/mypy --strict --cache-dir target/mypy $(WITHOUT_TORCH) --exclude tests.py teacher

e2e: node_modules target/python e2e/bundlers/node_modules site python ## Try the playground, generated clients, the bindings, the deployment files, the schema, the image, the features and the package (.ci/run lists the needs)
	cargo test --locked --no-run
	npm run e2e:client
	e2e/generated.sh
	npm run e2e:browser
	npm run e2e:device
	npm --prefix e2e/bundlers test
	e2e/c.sh
	e2e/python.sh
	e2e/deploy.sh
	e2e/proxy.sh
	e2e/schema.sh
	e2e/image.sh
	e2e/features.sh
	e2e/package.sh

platforms: wasm ## Compare searches on Arm under qemu, and check the engine for macOS and Windows (the script lists the needs)
	e2e/platforms.sh

wasm: node_modules ## Build the npm package in target/npm (needs Node, and Rust's wasm32-unknown-unknown target)
	bindings/wasm/build.sh

site: wasm ## Write the playground to target/site, as static files that need no service
	node bindings/site/build.js

clib: ## Build the C library and its header in target/c; pass cargo's flags, such as --target, in ARGS
	cargo build --locked --release $(BINDINGS) --target-dir target/c --package bestmove-c $(ARGS)
	cp bindings/c/include/bestmove.h target/c

target/maturin:
	python3 -m venv $@
	$@/bin/pip install --quiet --disable-pip-version-check 'maturin~=1.17' || { rm -r $@; false; }

python: target/maturin ## Build the Python wheel in target/python-wheel (needs Python 3.11 or later)
	rm -rf target/python-wheel
	target/maturin/bin/maturin build --release --manifest-path bindings/python/Cargo.toml \
		--target-dir target/bindings --out target/python-wheel

fuzz: ## Fuzz each parser for FUZZ_SECONDS (needs cargo-fuzz)
	for target in $$(cargo fuzz list); do \
		mkdir -p fuzz/corpus/$$target && \
		cargo fuzz run --sanitizer none $$target fuzz/corpus/$$target fuzz/seeds/$$target \
			-- -max_total_time=$(FUZZ_SECONDS) -timeout=5 || exit 1; \
	done

bench: wasm python ## Measure the searches, the service and the bindings; run it on an idle machine (needs wrk and Chromium)
	cargo run --locked --release -- bench
	cargo run --locked --release -- bench --parts
	cargo bench --locked --bench routes
	cargo bench --locked --bench service
	cargo bench --locked --bench load
	BESTMOVE=target/release/bestmove node benches/wasm.js
	target/maturin/bin/pip install --quiet --force-reinstall target/python-wheel/*.whl
	target/maturin/bin/python benches/playouts.py target/release/bestmove

docker: ## Build the image, tagged bestmove
	docker build -t bestmove .

openapi: target/python ## Write openapi.yaml and the Python types again after a change to the API
	UPDATE_OPENAPI=1 cargo test --locked --test integration the_committed_openapi_document
	scripts/python-schema.sh >$(PYTHON_SCHEMA)
