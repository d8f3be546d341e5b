#!/bin/bash
# Validates the files in this folder with the programs that read them.
#
#   deploy/check.sh [CHECK ...]      slurm systemd nats compose dockerfile kubernetes; all by default
#   deploy/check.sh --install DIR    first install into DIR what is missing, with micromamba and npm
#
# Go, shellcheck, systemd-analyze and openssl must be there already.
set -euo pipefail
cd "$(dirname "$0")"

work=$(mktemp -d)
servers=()
clean_up() {
	if ((${#servers[@]})); then
		kill -KILL "${servers[@]}" || true
		wait 2>/dev/null || true
	fi
	rm -rf "$work"
}
trap clean_up EXIT

install_tools() {
	PATH=$PATH:$1/bin:$1/npm/node_modules/.bin
	if ! type docker-compose kube-apiserver kubectl etcd &>/dev/null; then
		micromamba create -q -y -p "$1" -c conda-forge docker-compose kubernetes-server kubernetes-client etcd
	fi
	type dockerfile-utils &>/dev/null || npm install --silent --prefix "$1/npm" dockerfile-utils
}

certificate() {
	openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -addext subjectAltName=IP:127.0.0.1 \
		-out "$work/$1.pem" -keyout "$work/$1-key.pem" 2>/dev/null
}

check_slurm() { shellcheck ./*.sbatch; }

check_systemd() {
	local unit complaints
	for unit in systemd/*.service; do
		# verify wants the program to exist, and exits 0 after a mistyped key.
		sed 's|/usr/local/bin/tdsweep|/bin/true|' "$unit" >"$work/${unit##*/}"
		complaints=$(systemd-analyze verify "$work/${unit##*/}" 2>&1) || true
		[[ -z $complaints ]] || { echo "$complaints" >&2 && return 1; }
	done
}

check_nats() {
	go build -o "$work/nats-server" github.com/nats-io/nats-server/v2
	certificate node
	cp "$work/node.pem" "$work/ca.pem"
	cp nats/node.conf "$work"
	(cd "$work" && NODE_NAME=a CLIENT_LISTEN=127.0.0.1:4222 CLUSTER_LISTEN=127.0.0.1:6222 \
		CLUSTER_ROUTES='["nats://127.0.0.1:6222"]' COORDINATOR_PASSWORD=one WORKER_PASSWORD=two ./nats-server -t -c node.conf)
}

check_compose() { docker-compose -f compose.yaml config --quiet; }

check_dockerfile() { dockerfile-utils lint Dockerfile; }

# A real API server on loopback, with no nodes, under the strictest pod security standard.
check_kubernetes() {
	local port=$((20000 + RANDOM % 10000)) deadline=$((SECONDS + 120)) token
	token=$(openssl rand -hex 16)
	certificate api
	echo "$token,admin,admin,system:masters" >"$work/tokens.csv"
	etcd --data-dir "$work/etcd" --listen-peer-urls "http://127.0.0.1:$((port + 2))" \
		--listen-client-urls "http://127.0.0.1:$((port + 1))" --advertise-client-urls "http://127.0.0.1:$((port + 1))" &>"$work/etcd.log" &
	servers+=($!)
	kube-apiserver --etcd-servers "http://127.0.0.1:$((port + 1))" --bind-address 127.0.0.1 --secure-port "$port" \
		--advertise-address 127.0.0.1 --endpoint-reconciler-type none --service-cluster-ip-range 10.0.0.0/24 \
		--tls-cert-file "$work/api.pem" --tls-private-key-file "$work/api-key.pem" --token-auth-file "$work/tokens.csv" \
		--service-account-issuer check --service-account-key-file "$work/api.pem" \
		--service-account-signing-key-file "$work/api-key.pem" &>"$work/api.log" &
	servers+=($!)
	local kubectl=(kubectl --kubeconfig /dev/null --cache-dir "$work/cache" --server "https://127.0.0.1:$port"
		--certificate-authority "$work/api.pem" --token "$token")
	until "${kubectl[@]}" get --raw /readyz &>/dev/null; do
		if ((SECONDS > deadline)) || ! kill -0 "${servers[-1]}"; then
			tail "$work/api.log" >&2
			return 1
		fi
		sleep 1
	done
	"${kubectl[@]}" create namespace check
	"${kubectl[@]}" label namespace check pod-security.kubernetes.io/warn=restricted
	"${kubectl[@]}" apply --namespace check --validate=strict --warnings-as-errors -f kubernetes.yaml
}

if [[ ${1:-} == --install ]]; then
	install_tools "$2"
	shift 2
fi
(($#)) || set -- slurm systemd nats compose dockerfile kubernetes
for name; do
	"check_$name"
	echo "deploy: $name is valid"
done
