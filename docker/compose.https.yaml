# Adds Caddy, which gets and renews a certificate for DOMAIN. Paths start from compose.yaml's folder.
services:
  crownhead:
    environment:
      CROWNHEAD_PUBLIC_URL: https://${DOMAIN:?set DOMAIN to your site's name in .env}/
      CROWNHEAD_TRUSTED_PROXIES: &proxy-subnet ${PROXY_SUBNET:-172.31.254.0/29}
    ports: !reset []
    networks: [proxy, outbound]

  caddy:
    image: docker.io/library/caddy:2
    restart: unless-stopped
    depends_on: [crownhead]
    environment:
      DOMAIN: ${DOMAIN:?set DOMAIN to your site's name in .env}
      UPSTREAM: crownhead:${CROWNHEAD_PORT:-8080}
    ports: ["80:80", "443:443", "443:443/udp"]
    networks: [default, proxy]
    volumes:
      - ./docker/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    logging:
      driver: json-file
      options: { max-size: 10m, max-file: "3" }

networks:
  # Only Caddy and the server are on it, so forwarded addresses that come over it can be believed.
  proxy:
    internal: true
    ipam:
      config:
        - subnet: *proxy-subnet
  # Notifications leave by this one, since an internal network has no way out.
  outbound:

volumes:
  certificates:
