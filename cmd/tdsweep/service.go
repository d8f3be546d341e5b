package main

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"runtime"

	"tdsweep/coordinator"
	"tdsweep/coordinator/service"
	"tdsweep/pkg/store"
	"tdsweep/pkg/table"
	"tdsweep/pkg/usererr"
	"tdsweep/worker"
)

// A host is a node that may become the coordinator.
type host struct {
	node
	service.Config
}

func newHost(n node) host {
	return host{n, service.Config{
		Coordinator: coordinator.Config{External: n.external, Version: version, Log: n.console.log},
		Worker:      workerConfig(n.threads),
	}}
}

var errNothingComputes = usererr.Errorf("", 0, "with --threads 0 nothing would compute: add --listen ADDR or --nats URL, so that workers can join")

func (s host) service(db *store.DB) service.Config {
	s.Started = func(c *coordinator.Coordinator) (func(), error) {
		reserveProcessors(s.threads)
		return serveMetrics(s.node, c.Health, func() []reading { return coordinatorMetrics(c.Stats(), db) })
	}
	return s.Config
}

func workerConfig(threads int) worker.Config {
	return worker.Config{Threads: threads, Version: version, Isolate: func() *exec.Cmd {
		self := "/proc/self/exe" // this very program, even once its file has been replaced
		if runtime.GOOS != "linux" {
			self, _ = os.Executable()
		}
		return &exec.Cmd{Path: self, Args: []string{os.Args[0], "worker", "--" + oneJobFlag}}
	}}
}

// reserveProcessors lets the system run heartbeats and commits at once, while every core computes.
func reserveProcessors(threads int) { runtime.GOMAXPROCS(max(runtime.GOMAXPROCS(0), threads+2)) }

// joinLine returns the command that adds a worker, and a heading for it. Only a
// terminal is shown the token, since anything else may be a log.
func joinLine(c *coordinator.Coordinator, db *store.DB, shownOn io.Writer) (heading, line string) {
	switch token, endpoint := c.Token(), c.Endpoint(); {
	case token == nil:
		return "Add a worker, with any credentials that the server needs:",
			fmt.Sprintf("tdsweep worker --nats %s --fleet %s", table.ShellWord(endpoint.String()), endpoint.Fleet)
	case columnsOf(shownOn) > 0:
		return "Add a worker with:", fmt.Sprintf("TDSWEEP_JOIN=%s tdsweep worker", table.ShellWord(token.Reveal()))
	default:
		return "Add a worker with this line. For another machine, run the token command here and copy what it prints:",
			fmt.Sprintf(`TDSWEEP_JOIN="$(tdsweep token --db %s)" tdsweep worker`, table.ShellWord(db.Path()))
	}
}
