.DEFAULT_GOAL := help
.PHONY: help install start test lint e2e bench docker openapi

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z0-9]+:.*## / { printf "  %-8s %s\n", $$1, $$2 }' $(MAKEFILE_LIST)

install: ## Install the bestmove program with cargo
	cargo install --locked --path .

start: ## Build and run the service on port 8001; pass flags in ARGS
	cargo run --locked --release -- serve $(ARGS)

test: ## Run the tests
	cargo test --locked

lint: ## Check formatting, clippy, the API docs and the shell scripts (needs shellcheck)
	cargo fmt --check
	cargo clippy --locked --all-targets -- -D warnings
	RUSTDOCFLAGS='-D warnings' cargo doc --locked --no-deps --lib --document-private-items
	shellcheck -x .ci/run e2e/*.sh

e2e: ## Build and run the image and the package (needs curl, and Docker or buildah)
	e2e/image.sh
	e2e/package.sh

bench: ## Measure the searches and the service; run it on an idle machine
	cargo run --locked --release -- bench
	cargo run --locked --release -- bench --parts
	cargo bench --locked --bench service

docker: ## Build the image, tagged bestmove
	docker build -t bestmove .

openapi: ## Write openapi.yaml again after a change to the API
	UPDATE_OPENAPI=1 cargo test --locked --test integration the_committed_openapi_document
