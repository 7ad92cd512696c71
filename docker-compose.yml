# docker compose up -d                       one process, on SQLite
# docker compose --profile postgres up -d    two shard processes, on PostgreSQL
name: legends

x-bot: &bot
  build: .
  env_file: .env
  volumes:
    - data:/data
  restart: unless-stopped
  stop_grace_period: 45s
  healthcheck:
    test: [CMD, legends-bot, health]
    interval: 60s
    timeout: 20s
    start_period: 60s
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  logging: &logging
    driver: local

x-shard: &shard
  <<: *bot
  profiles: [postgres]
  depends_on:
    postgres:
      condition: service_healthy

x-shard-settings: &shard-settings
  DATABASE_URL: postgresql://legends@postgres/legends
  PGPASSWORD: ${POSTGRES_PASSWORD:-}
  SHARD_COUNT: "2"

services:
  bot:
    <<: *bot
    # The empty name makes this the default, which choosing another profile switches off.
    profiles: ["", sqlite]
    container_name: legends-bot

  shard-0:
    <<: *shard
    # The same name as above, so that Docker refuses to run both: each would answer every command.
    container_name: legends-bot
    environment:
      <<: *shard-settings
      SHARD_IDS: "0"

  shard-1:
    <<: *shard
    depends_on:
      shard-0:
        condition: service_healthy
    environment:
      <<: *shard-settings
      SHARD_IDS: "1"

  postgres:
    image: postgres:15-alpine
    profiles: [postgres]
    environment:
      POSTGRES_USER: legends
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-}
    volumes:
      - postgres:/var/lib/postgresql/data
    restart: unless-stopped
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, legends]
      interval: 5s
      retries: 12
    logging: *logging

volumes:
  data:
  postgres:
