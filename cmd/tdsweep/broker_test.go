//go:build unix

package main

import (
	"crypto/ed25519"
	"crypto/rand"
	"crypto/x509"
	"encoding/pem"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/nats-io/nats-server/v2/server"
)

// TestBrokerProcess is not a test: it makes this binary a nats-server for the tests that kill one.
func TestBrokerProcess(t *testing.T) {
	config := os.Getenv("BROKER_CONFIG")
	if config == "" {
		t.Skip("run by other tests")
	}
	options, err := server.ProcessConfigFile(config)
	if err != nil {
		t.Fatal(err)
	}
	broker, err := server.NewServer(options)
	if err != nil {
		t.Fatal(err)
	}
	broker.ConfigureLogger()
	broker.Start()
	broker.WaitForShutdown()
}

// startBroker starts a NATS server, and returns its address.
func (s site) startBroker(config string, env ...string) (*process, string) {
	self, err := os.Executable()
	s.must(err)
	s.write("nats.conf", config)
	program, args := self, []string{"-test.run=^TestBrokerProcess$"}
	if *natsServer != "" {
		program, args = *natsServer, []string{"-c", "nats.conf"}
	}
	p := s.spawn(append(env, "BROKER_CONFIG=nats.conf"), program, args...)
	address := p.await(`client connections on (\S+)`, 1)
	p.await("Server is ready", 1)
	return p, address
}

const plainBroker = "listen: 127.0.0.1:-1\njetstream { store_dir: data }\n"

// A cluster is three nodes that run deploy/nats/node.conf.
type cluster struct {
	sites           [3]site
	nodes           [3]*process
	clients, routes [3]string
	authority       string
}

func startCluster(s site) *cluster {
	public, private, err := ed25519.GenerateKey(nil)
	s.must(err)
	template := &x509.Certificate{
		NotAfter: time.Now().Add(24 * time.Hour), IPAddresses: []net.IP{net.IPv4(127, 0, 0, 1)},
		IsCA: true, BasicConstraintsValid: true,
	}
	template.Subject.CommonName = "node"
	certificate, err := x509.CreateCertificate(rand.Reader, template, template, public, private)
	s.must(err)
	key, err := x509.MarshalPKCS8PrivateKey(private)
	s.must(err)

	c := new(cluster)
	var reserved []net.Listener
	reserve := func() string {
		listener, err := net.Listen("tcp", "127.0.0.1:0")
		s.must(err)
		reserved = append(reserved, listener)
		return listener.Addr().String()
	}
	for i := range c.sites {
		c.sites[i], c.clients[i], c.routes[i] = site{s.TB, s.TempDir()}, reserve(), reserve()
		for _, name := range []string{"ca.pem", "node.pem"} {
			c.sites[i].write(name, string(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: certificate})))
		}
		c.sites[i].write("node-key.pem", string(pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key})))
	}
	c.authority = filepath.Join(c.sites[0].dir, "ca.pem")
	for i := range c.sites {
		_, _ = reserved[2*i].Close(), reserved[2*i+1].Close()
		c.start(i)
	}
	return c
}

func (c *cluster) start(i int) {
	config, err := os.ReadFile("../../deploy/nats/node.conf")
	c.sites[i].must(err)
	c.nodes[i], _ = c.sites[i].startBroker(string(config),
		fmt.Sprint("NODE_NAME=node", i), "CLIENT_LISTEN="+c.clients[i], "CLUSTER_LISTEN="+c.routes[i],
		`CLUSTER_ROUTES=["nats://`+strings.Join(c.routes[:], `", "nats://`)+`"]`,
		"COORDINATOR_PASSWORD=coordinator-secret", "WORKER_PASSWORD=worker-secret")
}

func (c *cluster) flags(user string) []string {
	return []string{"--nats", strings.Join(c.clients[:], ","), "--tlsca", c.authority, "--user", user, "--password", user + "-secret"}
}
