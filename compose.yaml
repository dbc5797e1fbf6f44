# SQLite:      docker compose up -d
# PostgreSQL:  docker compose --profile postgres up -d, with two more lines in .env (see docs/self-hosting.md)
services:
  mazebot:
    build: .
    env_file: .env
    volumes:
      - data:/data
    # A bad token is rejected before any gateway log-in, and the bot paces those itself.
    restart: unless-stopped
    init: true
    stop_grace_period: 15s
    read_only: true
    tmpfs:
      - /tmp
    cap_drop:
      - ALL
    security_opt:
      - no-new-privileges:true
    depends_on:
      postgres:
        condition: service_healthy
        required: false

  postgres:
    image: postgres:17
    profiles:
      - postgres
    environment:
      POSTGRES_USER: mazebot
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-}
    volumes:
      - postgres:/var/lib/postgresql/data
    restart: unless-stopped
    healthcheck:
      test: ["CMD", "pg_isready", "-h", "127.0.0.1", "-U", "mazebot"]
      interval: 5s
      retries: 12

volumes:
  data:
  postgres:
