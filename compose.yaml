# Untested: this has never been run. docs/deploying.md explains it.
x-theseus: &theseus
  build: .
  restart: unless-stopped
  depends_on:
    database: { condition: service_healthy }
    broker: { condition: service_started }
  # Every setting in docs/hosting.md can be put in this file, except those that are fixed below.
  env_file: .env
  environment:
    THESEUS_DATA_DIR: /data
    THESEUS_COMMAND: docker compose run --rm web
    THESEUS_URL: https://${THESEUS_HOST:?the site's host name}
    THESEUS_SECRET_KEY: ${THESEUS_SECRET_KEY:?50 or more random characters}
    DATABASE_URL: postgres://postgres:${POSTGRES_PASSWORD:?letters and digits}@database/postgres
    REDIS_URL: redis://broker:6379/0
    # Only the proxy can reach the web process, so its word on a visitor's address is good.
    FORWARDED_ALLOW_IPS: "*"

services:
  web:
    <<: *theseus
    command: web --host 0.0.0.0
    volumes: [./backups:/backups]

  worker:
    <<: *theseus
    command: worker

  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes: [database:/var/lib/postgresql/data]
    healthcheck:
      test: pg_isready --host 127.0.0.1 --username postgres
      interval: 5s

  broker:
    image: redis:7
    restart: unless-stopped
    command: redis-server --save ""

  proxy:
    image: caddy:2
    restart: unless-stopped
    command: caddy reverse-proxy --from ${THESEUS_HOST} --to web:8000
    ports: ["80:80", "443:443"]
    volumes: [certificates:/data]

volumes:
  database:
  certificates:
