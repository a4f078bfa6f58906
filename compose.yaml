# `docker compose up -d` serves http://localhost:8080. Settings go in a file named .env beside this
# one; see docs/hosting.md.
name: crownhead

services:
  crownhead:
    build:
      context: .
      dockerfile: docker/Dockerfile
    restart: unless-stopped
    env_file:
      - path: .env
        required: false
    # CROWNHEAD_HOST chooses where the port is published. Inside, the server listens everywhere.
    extends:
      file: docker/compose.ports.yaml
      service: ${CROWNHEAD_HOST:-localhost}
    environment:
      CROWNHEAD_HOST: 0.0.0.0
      # In .env these two are paths on the host, which are mounted below.
      CROWNHEAD_ABOUT: ${CROWNHEAD_ABOUT:+/about.txt}
      CROWNHEAD_BACKUP_TO: ${CROWNHEAD_BACKUP_TO:+/backups}
    volumes:
      - games:/data
      - ${CROWNHEAD_BACKUP_TO:-manual-backups}:/backups
      - type: bind
        source: ${CROWNHEAD_ABOUT:-./docker/empty.txt}
        target: /about.txt
        read_only: true
    read_only: true
    cap_drop: [ALL]
    logging:
      driver: json-file
      options: { max-size: 10m, max-file: "3" }

volumes:
  games:
  # Not `backups`, which CROWNHEAD_BACKUP_TO=backups would silently take for the folder.
  manual-backups:
