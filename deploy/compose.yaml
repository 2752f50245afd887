# This file has never been run: the project is developed without a Docker engine. See docs/deployment.md.
name: medcabinet

services:
  medcabinet:
    build: ..
    init: true
    restart: unless-stopped
    env_file: .env
    environment:
      DATABASE_URL: postgres://medcabinet:${POSTGRES_PASSWORD}@postgres:5432/medcabinet
      CONFIG_FILE: /etc/medcabinet/config.json
      TRUSTED_PROXIES: 172.29.83.2
    volumes:
      - files:/data
      - ./config.json:/etc/medcabinet/config.json:ro
    networks:
      database:
      front:
        # nginx looks the name up only when it starts.
        ipv4_address: 172.29.83.3
    cap_drop: [ALL]
    security_opt: ['no-new-privileges:true']
    # Longer than SHUTDOWN_DELAY + SHUTDOWN_TIMEOUT + 5 s.
    stop_grace_period: 30s
    depends_on:
      postgres:
        condition: service_healthy

  postgres:
    image: postgres:15-bookworm
    restart: unless-stopped
    # By default PostgreSQL logs the values of a row that it refuses.
    command: [postgres, -c, log_error_verbosity=terse]
    environment:
      POSTGRES_USER: medcabinet
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in deploy/.env}
    volumes:
      - database:/var/lib/postgresql/data
    networks: [database]
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, medcabinet]
      interval: 5s
      retries: 12

  nginx:
    image: nginx:stable
    restart: unless-stopped
    ports: ['80:80', '443:443']
    volumes:
      - ./nginx/proxy.conf:/etc/nginx/conf.d/default.conf:ro
      - ./tls:/etc/medcabinet/tls:ro
    networks:
      front:
        ipv4_address: 172.29.83.2
    depends_on:
      medcabinet:
        condition: service_healthy

networks:
  database:
    internal: true
  front:
    ipam:
      config:
        - subnet: 172.29.83.0/24
          # For one-off containers, so that none takes a fixed address.
          ip_range: 172.29.83.128/25

volumes:
  database:
  files:
