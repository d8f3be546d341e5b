package main

import (
	"cmp"
	"log/slog"
	"os"
	"time"

	"github.com/spf13/cobra"

	"tdsweep/coordinator"
	"tdsweep/pkg/queue"
	"tdsweep/pkg/usererr"
	"tdsweep/worker"
)

// maxThreads catches a slip of the finger before it exhausts memory.
const maxThreads = 4096

func usageError(err error) error { return usererr.Errorf("", 0, "%v", err) }

// nodeFlags are those of every process in a fleet.
type nodeFlags struct {
	threads   int
	nats      queue.External
	metrics   string
	logFormat string
	logLevel  string
}

func (f *nodeFlags) addTo(cmd *cobra.Command, threadsUsage string) {
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.IntVar(&f.threads, "threads", worker.DefaultThreads(), threadsUsage)
	flags.StringVar(&f.metrics, "metrics", "", "serve /metrics for Prometheus, and /healthz, at `ADDR`")
	flags.StringVar(&f.logFormat, "log-format", "text", "log as `text` or json")
	flags.StringVar(&f.logLevel, "log-level", "", "log from this `LEVEL` up: debug, info, warn or error")
	completeFlag(cmd, "log-format", "text", "json")
	completeFlag(cmd, "log-level", "debug", "info", "warn", "error")

	flags.StringVar(&f.nats.URL, "nats", "", "use the NATS server or cluster at `URL[,URL]`, which needs JetStream")
	flags.StringVar(&f.nats.Fleet, "fleet", "", "with --nats: the `NAME` that a coordinator and its workers share")
	for _, o := range f.natsOptions() {
		flags.StringVar(o.value, o.flag, "", "with --nats: "+o.usage+"; also "+o.variable)
	}
	flags.BoolVar(&f.nats.TLSFirst, "tlsfirst", false, "with --nats: start with the TLS handshake")
}

type natsOption struct {
	value                 *string
	flag, variable, usage string
}

// The variables are not the flags' defaults, which --help would print.
func (f *nodeFlags) natsOptions() []natsOption {
	return []natsOption{
		{&f.nats.Domain, "js-domain", "NATS_JS_DOMAIN", "the JetStream `DOMAIN` that holds the queue, as behind a leaf node"},
		{&f.nats.User, "user", "NATS_USER", "the user's `NAME`"},
		{&f.nats.Password, "password", "NATS_PASSWORD", "the user's `PASSWORD`"},
		{&f.nats.Token, "token", "NATS_TOKEN", "the server's `TOKEN`"},
		{&f.nats.Creds, "creds", "NATS_CREDS", "a credentials `FILE`"},
		{&f.nats.NKey, "nkey", "NATS_NKEY", "an NKey seed `FILE`"},
		{&f.nats.TLSCert, "tlscert", "NATS_CERT", "a client certificate `FILE`"},
		{&f.nats.TLSKey, "tlskey", "NATS_KEY", "its key `FILE`"},
		{&f.nats.TLSCA, "tlsca", "NATS_CA", "a `FILE` of certificate authorities"},
	}
}

// A node is what nodeFlags ask for, checked.
type node struct {
	threads  int
	external *queue.Endpoint
	metrics  *coordinator.Address
	console  *console
}

func (f *nodeFlags) check(cmd *cobra.Command, fewestThreads int, level slog.Level) (n node, err error) {
	if n.threads = f.threads; n.threads < fewestThreads || n.threads > maxThreads {
		return n, usererr.Errorf("", 0, "--threads is %d: give a number from %d to %d", n.threads, fewestThreads, maxThreads)
	}
	if f.logFormat != "text" && f.logFormat != "json" {
		return n, usererr.Errorf("", 0, "--log-format is %q: give text or json", f.logFormat)
	}
	if f.logFormat == "json" {
		level = slog.LevelInfo // the notes become records too
	}
	if f.logLevel != "" && level.UnmarshalText([]byte(f.logLevel)) != nil {
		return n, usererr.Errorf("", 0, "--log-level is %q: give debug, info, warn or error", f.logLevel)
	}
	n.console = newConsole(cmd.ErrOrStderr(), f.logFormat == "json", level)
	if n.metrics, err = addressFlag("metrics", f.metrics, defaultMetricsPort); err != nil {
		return n, err
	}
	if f.nats.URL == "" {
		if f.nats != (queue.External{}) {
			return n, usererr.Errorf("", 0, "--fleet and the options for credentials and TLS need --nats URL; a join token goes in --join")
		}
		return n, nil
	}
	for _, o := range f.natsOptions() {
		*o.value = cmp.Or(*o.value, os.Getenv(o.variable))
	}
	endpoint, err := f.nats.Endpoint()
	if err != nil {
		return n, usageError(err)
	}
	n.external = &endpoint
	return n, nil
}

// addressFlag returns nil for a flag that was not given.
func addressFlag(name, text string, defaultPort int) (*coordinator.Address, error) {
	if text == "" {
		return nil, nil
	}
	address, err := coordinator.ParseAddress(text, defaultPort)
	if err != nil {
		return nil, usererr.Errorf("", 0, "--%s: %v", name, err)
	}
	return &address, nil
}

// serveFlags are those of a process that may become the coordinator.
type serveFlags struct {
	nodeFlags
	listen, advertise string
	lease             time.Duration
}

func (f *serveFlags) addTo(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.StringVar(&f.listen, "listen", "", "accept workers at `ADDR`, such as :7422, with TLS and a join token")
	flags.StringVar(&f.advertise, "advertise", "", "the `HOST[:PORT]` at which workers reach --listen, where that differs")
	flags.DurationVar(&f.lease, "lease", queue.DefaultLease, "how long a silent worker keeps its jobs")
	f.nodeFlags.addTo(cmd, "compute `N` jobs at once here; 0 only coordinates")
	cmd.MarkFlagsMutuallyExclusive("listen", "nats")
}

func (f *serveFlags) check(cmd *cobra.Command, level slog.Level) (s host, err error) {
	n, err := f.nodeFlags.check(cmd, 0, level)
	if err != nil {
		return s, err
	}
	if f.lease < queue.MinLease || f.lease > time.Hour {
		return s, usererr.Errorf("", 0, "--lease is %v: give from %v to 1h", f.lease, queue.MinLease)
	}
	s = newHost(n)
	s.Coordinator.Lease = f.lease
	if s.Coordinator.Listen, err = addressFlag("listen", f.listen, coordinator.DefaultPort); err != nil {
		return s, err
	}
	advertise, err := addressFlag("advertise", f.advertise, 0)
	if advertise != nil {
		if s.Coordinator.Advertise = *advertise; s.Coordinator.Listen == nil {
			return s, usererr.Errorf("", 0, "--advertise needs --listen")
		}
	}
	return s, err
}
