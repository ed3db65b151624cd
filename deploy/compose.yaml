# Needs .env (see env.example), certs/fullchain.pem and certs/privkey.pem beside this file.
name: wordle

services:
  app:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    command: [wordle-app, serve, --host, 0.0.0.0, --workers, "${WORKERS:-2}"]
    env_file: .env
    environment:
      WORDLE_PUBLIC_URL: ${WORDLE_PUBLIC_URL:?Set it in deploy/.env}
      WORDLE_DATABASE_URL: postgresql://wordle@postgres/wordle
      # Outside the URL, a password needs no escaping.
      PGPASSWORD: ${POSTGRES_PASSWORD:?Set it in deploy/.env}
      REFLEX_REDIS_URL: redis://redis
    volumes: ["app:/data"]
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    init: true
    restart: unless-stopped
    depends_on:
      postgres: { condition: service_healthy }
      redis: { condition: service_healthy }

  postgres:
    image: postgres:15
    environment:
      POSTGRES_USER: wordle
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set it in deploy/.env}
    volumes: ["postgres:/var/lib/postgresql/data"]
    restart: unless-stopped
    healthcheck:
      # Over TCP, because the image first runs a server that listens only on a socket file.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, wordle]
      interval: 5s
      retries: 12

  redis:
    image: redis:7
    command: [redis-server, --save, ""]
    restart: unless-stopped
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s

  proxy:
    image: nginx:stable
    ports: ["80:80", "443:443"]
    volumes:
      - ./nginx.conf:/etc/nginx/nginx.conf:ro
      - ./certs:/etc/nginx/certs:ro
    restart: unless-stopped
    depends_on:
      # nginx looks the app's address up only when it starts.
      app: { condition: service_healthy, restart: true }

volumes:
  app:
  postgres:
