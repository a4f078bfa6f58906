# Three nodes behind Caddy, on PostgreSQL and Redis. It takes the place of compose.yaml; see
# docs/cluster.md.
name: crownhead

x-service: &service
  restart: unless-stopped
  logging:
    driver: json-file
    options: { max-size: 10m, max-file: "3" }

x-node: &node
  <<: *service
  image: crownhead-node
  pull_policy: never
  env_file:
    - path: .env
      required: false
  environment:
    CROWNHEAD_HOST: 0.0.0.0
    CROWNHEAD_PORT: 8080
    CROWNHEAD_POSTGRES: postgres://crownhead:${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD in .env}@postgres/crownhead
    CROWNHEAD_REDIS: redis://redis
    CROWNHEAD_PUBLIC_URL: https://${DOMAIN:?set DOMAIN to your site's name in .env}/
    CROWNHEAD_TRUSTED_PROXIES: &proxy-subnet ${PROXY_SUBNET:-172.31.253.0/28}
    CROWNHEAD_ABOUT: ${CROWNHEAD_ABOUT:+/about.txt}
  volumes:
    - type: bind
      source: ${CROWNHEAD_ABOUT:-./docker/empty.txt}
      target: /about.txt
      read_only: true
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_healthy }
  networks: [nodes, storage, outbound]
  read_only: true
  cap_drop: [ALL]

services:
  # It builds the image for all three: Docker's classic builder would compile it three times at once.
  node1:
    <<: *node
    build:
      context: .
      dockerfile: docker/Dockerfile
  node2: *node
  node3: *node

  caddy:
    <<: *service
    image: docker.io/library/caddy:2
    environment:
      DOMAIN: ${DOMAIN:?set DOMAIN to your site's name in .env}
      NODES: node1:8080 node2:8080 node3:8080
    ports: ["80:80", "443:443", "443:443/udp"]
    networks: [default, nodes]
    volumes:
      - ./docker/Caddyfile.cluster:/etc/caddy/Caddyfile:ro
      - certificates:/data

  postgres:
    <<: *service
    image: docker.io/library/postgres:15
    environment:
      POSTGRES_USER: crownhead
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD in .env}
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=crownhead]
      interval: 5s
      start_period: 1m
    networks: [storage]
    volumes:
      - database:/var/lib/postgresql/data

  redis:
    <<: *service
    image: docker.io/library/redis:7
    command: [redis-server, --save, ""]
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s
    networks: [storage]

networks:
  # Only Caddy and the nodes are on it, so forwarded addresses that come over it can be believed.
  nodes:
    internal: true
    ipam:
      config:
        - subnet: *proxy-subnet
  storage:
    internal: true
  # Notifications leave by this one, since an internal network has no way out.
  outbound:

volumes:
  certificates:
  database:
