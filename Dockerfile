ARG BUILDER=rust:1.95-bookworm

FROM ${BUILDER} AS build
WORKDIR /src
COPY Cargo.toml Cargo.lock ./
COPY benches benches
COPY locales locales
COPY puzzles puzzles
COPY web web
COPY weights weights
COPY src src
ARG CARGO_PROFILE_RELEASE_OPT_LEVEL=3
# With an explicit target, the flag for static linking spares the procedural macros, which cannot take it.
RUN target="$(rustc --print host-tuple)" \
    && RUSTFLAGS='-C target-feature=+crt-static' cargo build --locked --release --target "$target" \
    && cp "target/$target/release/bestmove" /bestmove \
    && rm -r target
ARG SOLVE_FLAGS=
RUN /bestmove solve --tables /tables $SOLVE_FLAGS

FROM scratch
COPY --from=build /bestmove /bestmove
COPY --from=build /tables /tables
USER 65532:65532
ENV BESTMOVE_HOST=0.0.0.0 BESTMOVE_TABLES=/tables
EXPOSE 8001
HEALTHCHECK --interval=10s --timeout=3s --start-period=2s CMD ["/bestmove", "health"]
ENTRYPOINT ["/bestmove"]
CMD ["serve"]
