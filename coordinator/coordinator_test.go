package coordinator_test

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"math"
	"net"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	_ "github.com/mattn/go-sqlite3"
	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go"

	"tdsweep/coordinator"
	"tdsweep/pkg/plan"
	"tdsweep/pkg/queue"
	"tdsweep/pkg/store"
	"tdsweep/pkg/sweep"
	"tdsweep/pkg/td"
	"tdsweep/worker"
)

const tinySpec = "problem: {kind: two-state}\nsteps: 100\nseeds: 3\ngrid: {beta: 0.9, gamma: [0.01, 0.1]}\n"

type compute = func(*worker.Job, context.Context) ([]byte, error)

// A lab is a coordinator that listens on loopback.
type lab struct {
	testing.TB
	*coordinator.Coordinator
	db *store.DB
}

func newLab(t testing.TB, lease time.Duration) lab {
	return labWith(t, coordinator.Config{Lease: lease, Listen: &coordinator.Address{Host: "127.0.0.1"}})
}

func labWith(t testing.TB, config coordinator.Config) lab {
	l := lab{TB: t}
	var err error
	l.db, err = store.Create(filepath.Join(t.TempDir(), "lab.db"))
	l.must(err)
	config.DB = l.db
	l.Coordinator, err = coordinator.Start(t.Context(), config)
	l.must(err)
	t.Cleanup(func() { l.must(errors.Join(l.Health(), l.Close(), l.db.Close())) })
	return l
}

func (l lab) must(err error) {
	l.Helper()
	if err != nil {
		l.Fatal(err)
	}
}

func (l lab) submit(text string) {
	path := filepath.Join(l.TempDir(), "sweep.yaml")
	l.must(os.WriteFile(path, []byte(text), 0o600))
	spec, err := sweep.Load(path, nil)
	l.must(err)
	prepared, err := plan.Prepare(l.Context(), spec)
	l.must(err)
	_, err = prepared.Submit(l.Context(), l.db, "test")
	l.must(err)
}

// hire adds a one-thread worker over TLS. It is gone before the coordinator closes.
func (l lab) hire(c compute) {
	l.employ(worker.Config{Endpoint: l.Token().Endpoint(), Compute: c})
}

// employ adds a one-thread worker. Calling stop is as SIGTERM.
func (l lab) employ(config worker.Config) (log *transcript, stop func()) {
	log = new(transcript)
	config.Threads, config.Log = 1, slog.New(slog.NewTextHandler(log, nil))
	ctx, cancel := context.WithCancel(l.Context())
	var running sync.WaitGroup
	running.Go(func() {
		if err := worker.New(config).Run(ctx); err != nil {
			l.Error(err)
		}
	})
	stop = func() { cancel(); running.Wait() }
	l.Cleanup(stop)
	return log, stop
}

type transcript struct {
	sync.Mutex
	text strings.Builder
}

func (t *transcript) Write(data []byte) (int, error) {
	t.Lock()
	defer t.Unlock()
	return t.text.Write(data)
}

func (t *transcript) has(text string) bool {
	t.Lock()
	defer t.Unlock()
	return strings.Contains(t.text.String(), text)
}

func (l lab) await(what string, holds func() bool) {
	l.Helper()
	for deadline := time.Now().Add(time.Minute); !holds(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			l.Fatalf("gave up waiting for %s: %+v", what, l.Stats())
		}
	}
}

func (l lab) awaitEnd(want store.State) (s store.Sweep) {
	l.Helper()
	l.await("the end", func() bool {
		var err error
		s, err = l.db.Sweep("")
		l.must(err)
		return s.State != store.Active
	})
	if s.State != want {
		l.Fatalf("the sweep is %s, want %s", s.State, want)
	}
	return s
}

func TestBrokenJobFailsWithItsCauseAndIsRetried(t *testing.T) {
	returning := func(floats []byte) compute {
		return func(*worker.Job, context.Context) ([]byte, error) { return floats, nil }
	}
	notNumbers := &td.Results{Errors: make([]td.Errors, 6)}
	notNumbers.Errors[4].SqError = math.NaN()
	for cause, broken := range map[string]compute{
		"out of luck":         func(*worker.Job, context.Context) ([]byte, error) { return nil, errors.New("out of luck") },
		"panic: bad index":    func(*worker.Job, context.Context) ([]byte, error) { panic("bad index") },
		"7 bytes where":       returning(make([]byte, 7)),
		"2097152 bytes where": returning(make([]byte, 2<<20)),
		"not numbers":         returning(queue.EncodeRuns(notNumbers)),
	} {
		t.Run(cause, func(t *testing.T) {
			t.Parallel()
			l := newLab(t, time.Second)
			var mended atomic.Bool
			l.hire(func(j *worker.Job, ctx context.Context) ([]byte, error) {
				if mended.Load() {
					return j.Compute(ctx)
				}
				return broken(j, ctx)
			})
			l.submit(tinySpec)
			s := l.awaitEnd(store.Failed)
			failures, err := l.db.Failures(s.ID)
			if err != nil || len(failures) != 1 || !strings.Contains(failures[0].Cause, cause) || s.Runs != 0 {
				t.Fatalf("%d runs stored; failures %+v, %v", s.Runs, failures, err)
			}
			mended.Store(true)
			l.submit(tinySpec)
			if s := l.awaitEnd(store.Done); s.Runs != 6 {
				t.Fatalf("%d runs stored", s.Runs)
			}
		})
	}
}

// The worker goes on while its first results wait for the lock, but not for ever.
func TestLockedDatabaseHoldsWorkersBackAndLosesNothing(t *testing.T) {
	t.Parallel()
	l := newLab(t, time.Second)
	l.submit("problem: {kind: two-state}\nsteps: 1e9\nseeds: 200\ngrid: {beta: 0.9, gamma: 0.1}\n")
	l.await("open jobs", func() bool {
		s, err := l.db.Sweep("")
		l.must(err)
		jobs, err := l.db.Jobs(s.ID)
		return err == nil && len(jobs) > 4
	})
	other, err := sql.Open("sqlite3", l.db.Path()+"?_txlock=immediate&_busy_timeout=60000")
	l.must(err)
	defer func() { l.must(other.Close()) }()
	lock, err := other.Begin()
	l.must(err)

	var computed atomic.Int64
	l.hire(func(j *worker.Job, _ context.Context) ([]byte, error) {
		computed.Add(1)
		return make([]byte, 32*len(j.Seeds)), nil
	})
	l.await("jobs beyond the first", func() bool { return computed.Load() >= 3 })
	time.Sleep(200 * time.Millisecond)
	if n := computed.Load(); n != 3 {
		t.Errorf("a thread computed %d jobs with none stored, want 3", n)
	}
	l.must(lock.Rollback())
	if s := l.awaitEnd(store.Done); s.Runs != 200 {
		t.Fatalf("%d runs stored", s.Runs)
	}
}

func TestSmallSweepPassesJobsThatNeverEnd(t *testing.T) {
	t.Parallel()
	l := newLab(t, time.Second)
	var endless atomic.Int64
	l.hire(func(j *worker.Job, ctx context.Context) ([]byte, error) {
		if j.Batch.Configs[0].Steps > 1e9 {
			endless.Add(1)
			<-ctx.Done()
		}
		return j.Compute(ctx)
	})
	l.submit("name: huge\nproblem: {kind: two-state}\nsteps: 1e12\nseeds: 200\ngrid: {beta: 0.9, gamma: 0.1}\n")
	l.await("the huge sweep", func() bool { return endless.Load() > 0 })
	l.submit(tinySpec)
	if s := l.awaitEnd(store.Done); s.Runs != 6 || endless.Load() != 1 {
		t.Fatalf("%d runs stored, and %d long jobs started on one thread", s.Runs, endless.Load())
	}
}

func TestLargeProblemTravelsInChunks(t *testing.T) {
	t.Parallel()
	l := newLab(t, queue.DefaultLease)
	l.hire(nil)
	l.submit("problem: {kind: garnet, states: 200, features: {kind: gaussian, dim: 8}, actions: 40, branching: 20}\n" +
		"steps: 100\nseeds: 2\nexact: true\ngrid: {beta: 0.9, gamma: 0.01}\n")
	if s := l.awaitEnd(store.Done); s.Runs != 2 || s.Finished.Exact != 1 {
		t.Fatalf("finished %+v", s.Finished)
	}
}

const workerInbox = "_INBOX.tdsweep-worker"

// dial connects with a plain NATS client, and passes on the server's complaints.
func (l lab) dial(options ...nats.Option) (*nats.Conn, <-chan error, error) {
	data, err := os.ReadFile(l.db.Path() + ".secrets")
	l.must(err)
	var secrets struct{ Certificate []byte }
	l.must(json.Unmarshal(data, &secrets))
	certificate, err := x509.ParseCertificate(secrets.Certificate)
	l.must(err)
	ours := &tls.Config{InsecureSkipVerify: true, VerifyConnection: func(state tls.ConnectionState) error {
		if !state.PeerCertificates[0].Equal(certificate) {
			return errors.New("not this test's server")
		}
		return nil
	}}
	complaints := make(chan error, 100)
	conn, err := nats.Connect(l.Token().Address, append(options, nats.Secure(ours), nats.CustomInboxPrefix(workerInbox),
		nats.ErrorHandler(func(_ *nats.Conn, _ *nats.Subscription, err error) { complaints <- err }))...)
	if err == nil {
		l.Cleanup(conn.Close)
	}
	return conn, complaints, err
}

func TestWorkerMayTakeJobsAndReportAndNothingMore(t *testing.T) {
	t.Parallel()
	l := newLab(t, queue.DefaultLease)
	for _, credentials := range [][2]string{{"", ""}, {"worker", ""}, {"coordinator", ""}, {"coordinator", l.Token().Password()}} {
		if _, _, err := l.dial(nats.UserInfo(credentials[0], credentials[1])); !errors.Is(err, nats.ErrAuthorization) {
			t.Errorf("%q connected: %v", credentials[0], err)
		}
	}
	plain, err := net.Dial("tcp", l.Token().Address)
	l.must(err)
	_, err = fmt.Fprintf(plain, "CONNECT {\"user\":\"worker\",\"pass\":%q}\r\nPING\r\n", l.Token().Password())
	l.must(errors.Join(err, plain.SetDeadline(time.Now().Add(time.Minute))))
	if said, _ := io.ReadAll(plain); strings.Contains(string(said), "PONG") || !strings.Contains(string(said), `"tls_required":true`) {
		t.Errorf("without TLS, the server said %q", said)
	}
	l.must(plain.Close())

	conn, complaints, err := l.dial(nats.UserInfo(queue.WorkerUser, l.Token().Password()))
	l.must(err)
	refused := func(what string, err error) {
		t.Helper()
		l.must(err)
		select {
		case err := <-complaints:
			if !errors.Is(err, nats.ErrPermissionViolation) || !strings.Contains(err.Error(), what) {
				t.Errorf("%s: %v", what, err)
			}
		case <-time.After(time.Minute):
			t.Fatalf("%s was allowed", what)
		}
	}
	const stream = "TDSWEEP_private"
	created := func() string {
		reply, err := conn.Request("$JS.API.CONSUMER.INFO."+stream+".workers", nil, time.Minute)
		l.must(err)
		var info struct{ Created string }
		l.must(json.Unmarshal(reply.Data, &info))
		return info.Created
	}
	before := created()
	for _, subject := range []string{
		"$JS.API.STREAM.DELETE." + stream, "$JS.API.STREAM.PURGE." + stream, "$JS.API.STREAM.CREATE.MINE",
		"$JS.API.CONSUMER.DELETE." + stream + ".workers", "tdsweep.private.job.mine", workerInbox + ".other",
	} {
		refused(subject, conn.PublishRequest(subject, conn.NewInbox(), nil))
	}
	for _, subject := range []string{"tdsweep.private.ask.*", "_INBOX.>", "$SYS.>"} {
		_, err := conn.SubscribeSync(subject)
		refused(subject, err)
	}
	// Nor may it have others answer to where it cannot publish.
	for _, subject := range []string{"tdsweep.private.ask.claim", "$JS.API.CONSUMER.INFO." + stream + ".workers", "$JS.API.CONSUMER.MSG.NEXT." + stream + ".workers"} {
		l.must(conn.PublishRequest(subject, "$JS.API.STREAM.DELETE."+stream, nil))
	}
	l.must(conn.Flush())
	l.hire(nil)
	l.submit(tinySpec)
	l.awaitEnd(store.Done)
	if after := created(); before == "" || after != before {
		t.Errorf("the queue was made at %q, and now at %q", before, after)
	}
}

func TestMalformedAndIncompatibleRequestsAreRefused(t *testing.T) {
	t.Parallel()
	l := newLab(t, queue.DefaultLease)
	conn, _, err := l.dial(nats.UserInfo(queue.WorkerUser, l.Token().Password()))
	l.must(err)
	message := func(protocol, numerics int, body string) string {
		return fmt.Sprintf(`{"Protocol":%d,"Numerics":%d,"Worker":"w","Body":%s}`, protocol, numerics, body)
	}
	valid := func(body string) string { return message(queue.Protocol, td.Numerics, body) }
	for _, c := range [][3]string{
		{"heartbeat", "", "malformed"},
		{"report", "\x00\xff", "malformed"},
		{"report", valid(`{"Job":7}`), "malformed"},
		{"report", valid(`{"Job":"unknown"}`), "no longer wanted"},
		{"fetch", valid(`{"Job":"unknown","Part":"secrets"}`), "no part"},
		{"dance", valid(`{}`), "unknown request"},
		{"heartbeat", message(queue.Protocol+1, td.Numerics, `{}`), "install the same release"},
		{"claim", message(queue.Protocol, td.Numerics+1, `{}`), "install the same release"},
	} {
		reply, err := conn.Request("tdsweep.private.ask."+c[0], []byte(c[1]), time.Minute)
		if l.must(err); !strings.Contains(string(reply.Data), c[2]) {
			t.Errorf("%s %q: %s", c[0], c[1], reply.Data)
		}
	}
	if l.Stats().Threads != 0 {
		t.Error("an incompatible worker joined")
	}

	// A worker that takes a job's key and vanishes only delays it.
	client, err := queue.Join(l.Token().Endpoint(), "thief", slog.New(slog.DiscardHandler))
	l.must(err)
	defer client.Close()
	_, err = client.Heartbeat(t.Context(), queue.Heartbeat{Threads: 1})
	l.must(err)
	l.submit(tinySpec)
	l.await("a key", func() bool {
		key, _ := client.Take(t.Context())
		return key != ""
	})
	l.hire(nil)
	l.awaitEnd(store.Done)
}

// No second release exists to test with, so a bare server gives the answer that the test above saw.
func TestIncompatibleWorkerLeavesWithTheReason(t *testing.T) {
	l := lab{TB: t}
	broker, err := server.NewServer(&server.Options{DontListen: true, NoSigs: true})
	l.must(err)
	broker.Start()
	defer broker.Shutdown()
	conn, err := nats.Connect("", nats.InProcessServer(broker))
	l.must(err)
	defer conn.Close()
	_, err = conn.Subscribe("tdsweep.private.ask.heartbeat", func(msg *nats.Msg) {
		_ = msg.Respond([]byte(`{"Protocol":99,"Refusal":{"Code":"incompatible","Message":"install the same release"}}`))
	})
	l.must(errors.Join(err, conn.Flush()))
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	err = worker.New(worker.Config{Endpoint: queue.InProcess(broker, "", "")}).Run(ctx)
	if err == nil || !strings.Contains(err.Error(), "install the same release") {
		t.Errorf("the worker ended with %v", err)
	}
}
