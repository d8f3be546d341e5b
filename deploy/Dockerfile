# From the repository's root: docker build -f deploy/Dockerfile -t tdsweep:0.2.0 .
FROM golang:1.26-bookworm AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
RUN CGO_ENABLED=1 go build -trimpath -ldflags=-s -o /out/tdsweep ./cmd/tdsweep

FROM debian:bookworm-slim
# For --nats with a publicly signed certificate.
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /out/tdsweep /usr/local/bin/
RUN install -d -o 65532 -g 65532 /data
USER 65532:65532
WORKDIR /data
ENV TDSWEEP_DB=/data/tdsweep.db
EXPOSE 7422 7423
ENTRYPOINT ["tdsweep"]
CMD ["worker"]
