.DEFAULT_GOAL := help
.PHONY: help install start test lint e2e fuzz bench docker openapi

start: export BESTMOVE_TABLES ?= tables
FUZZ_SECONDS ?= 180

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z0-9]+:.*## / { printf "  %-8s %s\n", $$1, $$2 }' $(MAKEFILE_LIST)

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

target/python: e2e/requirements.txt
	python3 -m venv $@
	$@/bin/pip install --quiet --disable-pip-version-check -r $<
	touch $@

lint: node_modules target/python ## Check the Rust, the playground and the scripts (needs Node, Python and shellcheck)
	cargo fmt --check
	cargo clippy --locked --all-targets -- -D warnings
	RUSTDOCFLAGS='-D warnings' cargo doc --locked --no-deps --lib --document-private-items
	npm run lint
	scripts/vendor.sh target/vendor && diff -r target/vendor web/vendor
	shellcheck -x .ci/run e2e/*.sh scripts/*.sh
	target/python/bin/ruff check e2e
	target/python/bin/ruff format --check e2e

e2e: node_modules target/python ## Try the playground, generated clients, the proxy, the schema, the image, the features and the package (.ci/run lists the needs)
	cargo test --locked --no-run
	npm run e2e:client
	e2e/generated.sh
	npm run e2e:browser
	e2e/proxy.sh
	e2e/schema.sh
	e2e/image.sh
	e2e/features.sh
	e2e/package.sh

fuzz: ## Fuzz each parser for FUZZ_SECONDS (needs cargo-fuzz)
	for target in $$(cargo fuzz list); do \
		mkdir -p fuzz/corpus/$$target && \
		cargo fuzz run --sanitizer none $$target fuzz/corpus/$$target fuzz/seeds/$$target \
			-- -max_total_time=$(FUZZ_SECONDS) -timeout=5 || exit 1; \
	done

bench: ## Measure the searches and the service; run it on an idle machine (needs wrk)
	cargo run --locked --release -- bench
	cargo run --locked --release -- bench --parts
	cargo bench --locked --bench service
	cargo bench --locked --bench load

docker: ## Build the image, tagged bestmove
	docker build -t bestmove .

openapi: ## Write openapi.yaml again after a change to the API
	UPDATE_OPENAPI=1 cargo test --locked --test integration the_committed_openapi_document
