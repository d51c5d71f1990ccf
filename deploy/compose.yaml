# Replicas behind HAProxy, on port 8001: docker compose -f deploy/compose.yaml up --build
name: bestmove

services:
  bestmove:
    build: ..
    image: bestmove
    restart: unless-stopped
    read_only: true
    cap_drop: [ALL]
    environment:
      # Each is passed on only if it is set.
      BESTMOVE_API_KEY:
      BESTMOVE_CORS_ORIGIN:
    deploy:
      replicas: ${REPLICAS:-2}
      resources:
        limits:
          cpus: ${CORES:-1}
          memory: 512M

  proxy:
    image: haproxy:3.2-alpine
    restart: unless-stopped
    depends_on: [bestmove]
    environment:
      RATE_LIMIT:
    ports:
      - "8001:8001"
    volumes:
      - ./haproxy.cfg:/usr/local/etc/haproxy/haproxy.cfg:ro
