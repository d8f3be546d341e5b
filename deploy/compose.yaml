# A coordinator and any number of workers on one Docker host. In this folder:
#
#   docker compose up -d --build coordinator
#   export TDSWEEP_JOIN="$(docker compose exec -T coordinator tdsweep token)"
#   docker compose up -d --scale worker=4
#   docker compose exec coordinator tdsweep run /specs/quickstart.yaml
name: tdsweep

x-tdsweep: &tdsweep
  image: tdsweep:0.2.0
  pull_policy: never
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]

services:
  coordinator:
    <<: *tdsweep
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    command: [coordinator, --listen, ":7422", --advertise, coordinator, --threads, "0"]
    volumes:
      - data:/data
      - ${SPECS:-../examples}:/specs:ro
    tmpfs: [/tmp]
    # For workers on other machines, publish the port and advertise this host's name.
    # ports: ["7422:7422"]

  worker:
    <<: *tdsweep
    command: [worker]
    environment:
      TDSWEEP_JOIN: ${TDSWEEP_JOIN:-}
    cpus: ${WORKER_CPUS:-2}
    depends_on: [coordinator]

volumes:
  data:
