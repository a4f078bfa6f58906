# Where the port is published, for each value that CROWNHEAD_HOST may have in .env. Compose takes
# only numeric addresses there, and has no other way to turn a name into one.
#
# To publish on just one of this machine's addresses, set PUBLISH_ADDRESS and not CROWNHEAD_HOST.
services:
  localhost: &this-machine
    ports:
      - ${PUBLISH_ADDRESS:-127.0.0.1}:${CROWNHEAD_PORT:-8080}:${CROWNHEAD_PORT:-8080}
  127.0.0.1: *this-machine
  0.0.0.0:
    ports:
      - 0.0.0.0:${CROWNHEAD_PORT:-8080}:${CROWNHEAD_PORT:-8080}
