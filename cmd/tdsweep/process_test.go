//go:build unix

package main

import (
	"bytes"
	"context"
	"crypto/sha256"
	"flag"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"tdsweep/pkg/store"
)

// fleetPatience is how long a test waits for what should take a moment, on a machine under load.
var fleetPatience = flag.Duration("patience", 90*time.Second, "how long to wait for what should take a moment")

func eventually(t testing.TB, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(*fleetPatience); !holds(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting for %s", what)
		}
	}
}

// A site is a folder in which a test runs real processes.
type site struct {
	testing.TB
	dir string
}

func newSite(t testing.TB, spec string) site {
	s := site{t, t.TempDir()}
	s.write("sweep.yaml", spec)
	return s
}

func (s site) must(err error) {
	s.Helper()
	if err != nil {
		s.Fatal(err)
	}
}

func (s site) write(name, text string) {
	s.must(os.WriteFile(filepath.Join(s.dir, name), []byte(text), 0o600))
}

// A process is killed at the end of its test. It keeps stdout and stderr as one text.
type process struct {
	testing.TB
	cmd    *exec.Cmd
	exited chan struct{}

	mu     sync.Mutex
	output bytes.Buffer
}

func (s site) spawn(env []string, program string, args ...string) *process {
	s.Helper()
	return s.launch(exec.Command(program, args...), env...)
}

// within starts a command behind a prefix, which may be empty.
func (s site) within(prefix []string, command ...string) *process {
	command = slices.Concat(prefix, command)
	return s.spawn(nil, command[0], command[1:]...)
}

func (s site) launch(cmd *exec.Cmd, env ...string) *process {
	s.Helper()
	p := &process{TB: s.TB, cmd: cmd, exited: make(chan struct{})}
	p.cmd.Dir, p.cmd.Stdout, p.cmd.Stderr = s.dir, p, p
	p.cmd.Env = append(append(os.Environ(), "TDSWEEP_DB=", "TDSWEEP_JOIN="), env...)
	s.must(p.cmd.Start())
	go func() {
		_ = p.cmd.Wait() // see exitCode
		close(p.exited)
	}()
	s.Cleanup(func() {
		p.kill()
		if text := p.text(); s.Failed() {
			s.Logf("%v:\n%s", cmd.Args, text[max(0, len(text)-3000):])
		}
	})
	return p
}

func (s site) start(args ...string) *process { return s.spawn(nil, "tdsweep", args...) }

// do runs a command that must succeed, and returns what it printed.
func (s site) do(args ...string) string {
	s.Helper()
	return strings.TrimSpace(s.start(args...).exits(0, "").text())
}

func (p *process) Write(data []byte) (int, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.output.Write(data)
}

func (p *process) text() string {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.output.String()
}

func (p *process) alive() bool {
	select {
	case <-p.exited:
		return false
	default:
		return true
	}
}

func (p *process) signal(sig syscall.Signal) { _ = p.cmd.Process.Signal(sig) }

func (p *process) kill() {
	p.signal(syscall.SIGKILL)
	<-p.exited
}

// await waits for the pattern's nth match, from 1, and returns its last group.
func (p *process) await(pattern string, n int) string {
	p.Helper()
	expression := regexp.MustCompile(pattern)
	var matches [][]string
	eventually(p, pattern, func() bool {
		alive := p.alive()
		matches = expression.FindAllStringSubmatch(p.text(), n)
		return len(matches) == n || !alive
	})
	if len(matches) < n {
		p.Fatalf("%v exited without printing %q %d times", p.cmd.Args, pattern, n)
	}
	return matches[n-1][len(matches[n-1])-1]
}

func (p *process) exits(code int, pattern string) *process {
	p.Helper()
	eventually(p, fmt.Sprint(p.cmd.Args, " to exit"), func() bool { return !p.alive() })
	if got := p.cmd.ProcessState.ExitCode(); got != code {
		p.Fatalf("%v: exit code %d, want %d", p.cmd.Args, got, code)
	}
	p.await(pattern, 1)
	return p
}

// database opens the site's database, once there is one.
func (s site) database() *store.DB {
	var db *store.DB
	eventually(s, "a database", func() bool {
		var err error
		db, err = store.Open(filepath.Join(s.dir, "tdsweep.db"))
		return err == nil
	})
	s.Cleanup(func() { _ = db.Close() })
	return db
}

func awaitSweep(t testing.TB, db *store.DB, what string, holds func(store.Sweep) bool) (s store.Sweep) {
	t.Helper()
	eventually(t, what, func() bool {
		var err error
		s, err = db.Sweep("")
		return err == nil && holds(s)
	})
	return s
}

// fingerprint is the same for two databases only if every bit of their results
// is, and fails unless each run has exactly one row.
func (s site) fingerprint(db *store.DB) string {
	s.Helper()
	hash, count := sha256.New(), 0
	s.must(db.Query(context.Background(), `SELECT * FROM results ORDER BY config_id, seed`, func(rows *store.Rows) error {
		for ; rows.Next(); count++ {
			_, _ = fmt.Fprintf(hash, "%#v\n", rows.Values()) // floats print with all their digits
		}
		return nil
	}))
	s.must(db.Query(context.Background(), `SELECT config_id, dropped FROM summary ORDER BY config_id`, func(rows *store.Rows) error {
		for rows.Next() {
			_, _ = fmt.Fprintln(hash, rows.Values()...)
		}
		return nil
	}))
	s.must(db.Query(context.Background(), `SELECT (SELECT count(*) FROM (SELECT DISTINCT config_id, seed FROM results)), sum(runs) FROM summary`,
		func(rows *store.Rows) error {
			if !rows.Next() || rows.Values()[0] != int64(count) || rows.Values()[1] != int64(count) {
				return fmt.Errorf("%d rows, but distinct and summarised runs are %v", count, rows.Values())
			}
			return nil
		}))
	return fmt.Sprintf("%d rows, %x", count, hash.Sum(nil))
}

// A relay is a network between workers and a server, which a test can break.
type relay struct {
	listener net.Listener

	mu     sync.Mutex
	target string
	dark   bool
	lines  []*relayLine
}

type relayLine struct {
	ends []net.Conn
	dead bool // it swallows what is sent, and reports nothing
}

func newRelay(s site) *relay {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	s.must(err)
	r := &relay{listener: listener}
	s.Cleanup(func() { _ = listener.Close(); r.cut() })
	go func() {
		for {
			conn, err := listener.Accept()
			if err != nil {
				return
			}
			r.with(func() { r.join(conn) })
		}
	}()
	return r
}

func (r *relay) address() string { return r.listener.Addr().String() }

// aim sets where new connections go. Aim at "" before a server ends, since anything may get its port next.
func (r *relay) aim(target string) { r.with(func() { r.target = target }) }

func (r *relay) with(change func()) {
	r.mu.Lock()
	defer r.mu.Unlock()
	change()
}

func (r *relay) join(near net.Conn) {
	if r.target == "" || r.dark {
		_ = near.Close()
		return
	}
	far, err := net.Dial("tcp", r.target)
	if err != nil {
		_ = near.Close()
		return
	}
	line := &relayLine{ends: []net.Conn{near, far}}
	r.lines = append(r.lines, line)
	carry := func(to, from net.Conn) {
		buffer := make([]byte, 32<<10)
		for err := error(nil); err == nil; {
			var n int
			var dead bool
			n, err = from.Read(buffer)
			if r.with(func() { dead = line.dead }); dead {
				_, _ = io.Copy(io.Discard, from)
				return
			}
			_, _ = to.Write(buffer[:n]) // the other direction sees the error
		}
		_ = to.Close()
	}
	go carry(near, far)
	go carry(far, near)
}

// cut closes every connection.
func (r *relay) cut() {
	r.with(func() {
		for _, line := range r.lines {
			_, _ = line.ends[0].Close(), line.ends[1].Close()
		}
		r.lines = nil
	})
}

// blackHole silences every connection for good, and lets new ones through after a while.
func (r *relay) blackHole(d time.Duration) {
	r.with(func() {
		r.dark = true
		for _, line := range r.lines {
			line.dead = true
		}
	})
	time.Sleep(d)
	r.with(func() { r.dark = false })
}
