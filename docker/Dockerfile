# Any Debian from 12 on, or Ubuntu from 24.04 on, for any processor.
ARG BASE=docker.io/library/debian:12-slim

FROM ${BASE} AS build
WORKDIR /src

COPY scripts/provide scripts/needs.sh scripts/apt.sh scripts/environment.sh scripts/
RUN scripts/provide server

# On a network with a private certificate authority, put its certificate in docker/ca.crt. The
# brackets make that file optional.
COPY web-client/package.json web-client/package-lock.json docker/ca.cr[t] web-client/
RUN cd web-client \
    && if [ -s ca.crt ]; then export NODE_EXTRA_CA_CERTS="$PWD/ca.crt"; fi \
    && npm ci --no-audit --no-fund

COPY . .
RUN npm_config_offline=true ./dev build \
    && cmake --install build/release --component programs --strip --prefix /image/usr \
    && docker/add-libraries /image \
    && install -D -m 644 /etc/ssl/certs/ca-certificates.crt /image/etc/ssl/certs/ca-certificates.crt \
    && mkdir -p /image/usr/lib/ssl \
    && ln -s /etc/ssl/certs/ca-certificates.crt /image/usr/lib/ssl/cert.pem \
    && mkdir /empty

FROM scratch
LABEL org.opencontainers.image.title=Crownhead \
      org.opencontainers.image.description="A checkers server"
COPY --from=build /image /
# A new named volume takes its owner from this folder.
COPY --from=build --chown=65532:65532 /empty /data
COPY --from=build --chown=65532:65532 /empty /backups

USER 65532:65532
ENV PATH=/usr/bin CROWNHEAD_HOST=0.0.0.0 CROWNHEAD_DATA=/data
VOLUME /data
EXPOSE 8080
HEALTHCHECK --interval=30s --timeout=10s --start-period=10s CMD ["crownhead", "health"]
ENTRYPOINT ["crownhead"]
CMD ["serve"]
