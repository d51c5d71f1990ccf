#!/usr/bin/env bash
# Prints the Python package's typed dictionaries, which come from openapi.yaml.
set -euo pipefail
cd "$(dirname "$0")/.."

target/python/bin/datamodel-codegen --input openapi.yaml --input-file-type openapi \
    --output-model-type typing.TypedDict --target-python-version 3.11 --no-use-closed-typed-dict \
    --use-schema-description --use-field-description --strict-nullable --formatters builtin \
    --custom-file-header '"""The types of requests and replies. This file is generated from openapi.yaml, by make openapi."""'
