package coordinator_test

import (
	"context"
	"crypto/ed25519"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"errors"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/nats-io/nats-server/v2/server"

	"tdsweep/coordinator"
	"tdsweep/pkg/queue"
	"tdsweep/pkg/store"
	"tdsweep/worker"
)

// natsServer starts a server on loopback. In its configuration, STORE stands for a new folder.
func natsServer(t testing.TB, config string, adjust ...func(*server.Options)) (*server.Server, *server.Options) {
	l, options := lab{TB: t}, &server.Options{NoSigs: true}
	l.must(options.ProcessConfigString("listen: 127.0.0.1:-1\n" + strings.ReplaceAll(config, "STORE", fmt.Sprintf("store_dir: %q", t.TempDir()))))
	for _, change := range adjust {
		change(options)
	}
	s, err := server.NewServer(options)
	l.must(err)
	s.Start()
	t.Cleanup(func() { s.Shutdown(); s.WaitForShutdown() })
	if !s.ReadyForConnections(time.Minute) {
		t.Fatal("the server did not start")
	}
	return s, options
}

func endpointOf(t testing.TB, s *server.Server, x queue.External) *queue.Endpoint {
	x.URL, x.Fleet = s.Addr().String(), "lab"
	endpoint, err := x.Endpoint()
	lab{TB: t}.must(err)
	return &endpoint
}

func limitedAccount(bytes int) string {
	return fmt.Sprintf("jetstream {STORE}\naccounts {lab {jetstream: enabled, limits {max_payload: %d}, users: [{user: u, password: p}]}}\nno_auth_user: u\n", bytes)
}

func TestAnAccountsLimitOnMessagesIsKeptTo(t *testing.T) {
	t.Parallel()
	s, _ := natsServer(t, limitedAccount(128<<10))
	endpoint := endpointOf(t, s, queue.External{})
	l := labWith(t, coordinator.Config{External: endpoint})
	l.employ(worker.Config{Endpoint: *endpoint})
	// The problem and each job's results are several times the limit.
	l.submit("problem: {kind: garnet, states: 200, features: {kind: gaussian, dim: 64}, actions: 10, branching: 20}\n" +
		"steps: 10\nseeds: 2000\nstore_theta: true\ngrid: {beta: 0.9, gamma: [0.01, 0.02]}\n")
	if done := l.awaitEnd(store.Done); done.Runs != 4000 || done.Planned.Jobs > 8 {
		t.Fatalf("%d runs in %d jobs", done.Runs, done.Planned.Jobs)
	}

	s, _ = natsServer(t, limitedAccount(64<<10))
	err := worker.New(worker.Config{Endpoint: *endpointOf(t, s, queue.External{})}).Run(t.Context())
	if err == nil || !strings.Contains(err.Error(), "max_payload is 65536") {
		t.Errorf("under a limit that is too low: %v", err)
	}
}

func TestAServerWithNoMemoryStorageServes(t *testing.T) {
	t.Parallel()
	s, _ := natsServer(t, "jetstream {STORE, max_memory_store: 0, max_file_store: 1GB}\n")
	endpoint := endpointOf(t, s, queue.External{})
	l := labWith(t, coordinator.Config{External: endpoint})
	l.employ(worker.Config{Endpoint: *endpoint})
	l.submit(tinySpec)
	l.awaitEnd(store.Done)
}

func hubAndLeaf(t testing.TB, domain, leafConfig string) (hub, leaf *server.Server) {
	hub, options := natsServer(t, "jetstream {STORE"+domain+"}\nleafnodes {listen: 127.0.0.1:-1}\n")
	leaf, _ = natsServer(t, fmt.Sprintf("leafnodes {remotes: [{url: \"nats://127.0.0.1:%d\"}]}\n%s", options.LeafNode.Port, leafConfig))
	for deadline := time.Now().Add(time.Minute); hub.NumLeafNodes() == 0 || leaf.NumSubscriptions() == 0; time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("the leaf did not connect")
		}
	}
	return hub, leaf
}

func TestWorkersOnALeafNodeComputeOrSayWhyNot(t *testing.T) {
	for name, c := range map[string]struct {
		domain, leaf, given string
		computes            bool
	}{
		"the hub's domain is found":    {", domain: hub", "", "", true},
		"a leaf with its own storage":  {", domain: hub", "jetstream {STORE, domain: leaf}", "", true},
		"the hub's domain is given":    {", domain: hub", "", "hub", true},
		"the wrong domain is given":    {", domain: hub", "", "other", false},
		"the hub has no domain to use": {"", "", "", false},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			hub, leaf := hubAndLeaf(t, c.domain, c.leaf)
			l := labWith(t, coordinator.Config{External: endpointOf(t, hub, queue.External{}), Lease: time.Second})
			log, _ := l.employ(worker.Config{Endpoint: *endpointOf(t, leaf, queue.External{Domain: c.given})})
			if l.submit(tinySpec); c.computes {
				l.awaitEnd(store.Done)
			} else {
				l.await("the reason", func() bool { return log.has("no job can be taken") })
			}
		})
	}
}

func TestOfCoordinatorsThatStartTogetherOneServes(t *testing.T) {
	t.Parallel()
	s, _ := natsServer(t, "jetstream {STORE}\n")
	var fleets sync.WaitGroup
	for i := range 20 {
		endpoint := endpointOf(t, s, queue.External{})
		endpoint.Fleet = queue.Fleet(fmt.Sprint("fleet", i))
		fleets.Go(func() {
			var rivals sync.WaitGroup
			errs := make([]error, 3)
			for j := range errs {
				rivals.Go(func() {
					d, err := queue.NewDispatcher(t.Context(), *endpoint, time.Second, discard)
					if errs[j] = err; err == nil {
						t.Cleanup(d.Close)
					}
				})
			}
			rivals.Wait()
			if all := fmt.Sprint(errs); strings.Count(all, "<nil>") != 1 || strings.Count(all, "already serves") != 2 {
				t.Errorf("%s: %s", endpoint.Fleet, all)
			}
		})
	}
	fleets.Wait()
}

func TestPermanentErrorsEndAWorker(t *testing.T) {
	t.Parallel()
	l := lab{TB: t}
	public, private, err := ed25519.GenerateKey(nil)
	l.must(err)
	template := &x509.Certificate{NotAfter: time.Now().Add(time.Hour), IPAddresses: []net.IP{net.IPv4(127, 0, 0, 1)}}
	certificate, err := x509.CreateCertificate(rand.Reader, template, template, public, private)
	l.must(err)
	authority := filepath.Join(t.TempDir(), "ca.pem")
	l.must(os.WriteFile(authority, pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: certificate}), 0o600))
	secure, _ := natsServer(t, "", func(o *server.Options) {
		o.TLSConfig = &tls.Config{Certificates: []tls.Certificate{{Certificate: [][]byte{certificate}, PrivateKey: private}}}
		o.TLSHandshakeFirst, o.TLSTimeout = true, 1
	})
	plain, _ := natsServer(t, "")
	for want, endpoint := range map[string]*queue.Endpoint{
		"add --tlsfirst":                  endpointOf(t, secure, queue.External{TLSCA: authority}),
		"leave out --tlsfirst":            endpointOf(t, plain, queue.External{TLSFirst: true}),
		"unknown authority":               endpointOf(t, secure, queue.External{TLSFirst: true}),
		"secure connection not available": endpointOf(t, plain, queue.External{TLSCA: authority}),
	} {
		ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
		if err := worker.New(worker.Config{Endpoint: *endpoint}).Run(ctx); !errors.Is(err, queue.ErrRejected) || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
		cancel()
	}
	for want, x := range map[string]queue.External{
		"not both":     {URL: "127.0.0.1", Creds: authority, NKey: authority},
		"--creds":      {URL: "127.0.0.1", Creds: authority},
		"not in both":  {URL: "secret@127.0.0.1", Token: "secret"},
		"cannot name":  {URL: "127.0.0.1", Domain: "a.b"},
		"no such file": {URL: "127.0.0.1", Creds: authority + ".absent"},
	} {
		if _, err := x.Endpoint(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
