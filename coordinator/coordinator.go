// Package coordinator serves a database's sweeps: it hands their jobs to workers
// through NATS, and stores what comes back. SQLite is its only durable state.
package coordinator

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"os"
	"sync"
	"sync/atomic"
	"time"

	"tdsweep/pkg/mrp"
	"tdsweep/pkg/queue"
	"tdsweep/pkg/store"
)

// DefaultPort goes with an address that names only a host.
const DefaultPort = 7422

// Config describes a coordinator. Only DB is required: then it opens no port,
// and serves workers in its own process.
type Config struct {
	DB      *store.DB
	Solved  map[string]*mrp.Analysis // by problem id; any other problem is solved again from DB
	Sweep   int64                    // serve this sweep and those submitted later; 0 means every sweep
	Lease   time.Duration            // how long a silent worker keeps its jobs
	Version string
	Log     *slog.Logger

	Listen    *Address        // accept workers here
	Advertise Address         // how workers reach Listen, as far as that differs
	External  *queue.Endpoint // use this NATS server instead of an embedded one
}

// A Coordinator holds its database's lock from Start until Close.
type Coordinator struct {
	db         *store.DB
	log        *slog.Logger
	broker     *broker // nil with an external server
	endpoint   queue.Endpoint
	dispatcher *queue.Dispatcher
	catalog    *catalog
	cutOff     atomic.Bool

	mu       sync.Mutex
	schedule *schedule

	wakePlanner, wakeStrategies, wakeWriter, wakePublisher, drained chan struct{}

	life  context.Context
	end   context.CancelCauseFunc
	loops sync.WaitGroup
}

// Start begins to serve. If the database already has a coordinator, the error is store.ErrServed.
func Start(ctx context.Context, config Config) (_ *Coordinator, err error) {
	log := cmp.Or(config.Log, slog.New(slog.DiscardHandler))
	config.Lease = cmp.Or(config.Lease, queue.DefaultLease)
	c := &Coordinator{
		db: config.DB, catalog: newCatalog(config.DB, config.Solved), log: log, schedule: newSchedule(log, config.Lease),
		wakePlanner: make(chan struct{}, 1), wakeStrategies: make(chan struct{}, 1),
		wakeWriter: make(chan struct{}, 1), wakePublisher: make(chan struct{}, 1), drained: make(chan struct{}, 1),
	}
	host, _ := os.Hostname() // only shown
	self := store.Coordinator{Host: host, PID: os.Getpid(), Version: config.Version, ServesAll: config.Sweep == 0}
	if config.External != nil {
		self.Address = config.External.String()
	}
	if err := c.db.Lead(self); err != nil {
		return nil, err
	}
	c.life, c.end = context.WithCancelCause(context.Background())
	defer func() {
		if err != nil {
			_ = c.Close()
		}
	}()
	c.every(min(config.Lease/queue.BeatsPerLease, time.Second), c.wakePublisher, c.publishWorkers)
	if err := c.connect(ctx, config); err != nil {
		return nil, err
	}
	if token := c.Token(); token != nil {
		self.Address = token.Address
		if err := c.db.Announce(self.Address); err != nil {
			return nil, err
		}
	}
	if config.Sweep != 0 {
		if err := c.db.Offer(config.Sweep); err != nil {
			return nil, err
		}
	}
	// The open jobs must be known before the first heartbeat, or its worker would be told to stop them.
	start := ready
	if self.Address != "" {
		start = awaited
	}
	if err := c.readSweeps(start); err != nil {
		return nil, err
	}
	if err := c.dispatcher.Serve(c.life, handler{c}); err != nil {
		return nil, err
	}
	c.startLoops()
	return c, nil
}

func (c *Coordinator) connect(ctx context.Context, config Config) (err error) {
	if config.External != nil {
		c.endpoint = *config.External
		c.endpoint.Fleet = cmp.Or(c.endpoint.Fleet, queue.Fleet("db-"+c.db.ID()))
	} else {
		if c.broker, err = startBroker(c.db.Path(), config.Listen, config.Advertise, c.log); err != nil {
			return err
		}
		defer c.broker.removeScratch() // now, so that kill -9 leaves nothing behind
		c.endpoint = c.broker.endpoint()
	}
	c.dispatcher, err = queue.NewDispatcher(ctx, c.endpoint, config.Lease, c.log)
	return err
}

func (c *Coordinator) startLoops() {
	link := c.dispatcher.Life()
	context.AfterFunc(link, func() { c.end(context.Cause(link)) })
	signal(c.wakePlanner)
	c.run(func() error { return c.commit(c.life) })
	c.every(PollInterval, c.wakePlanner, c.plan)
	c.every(time.Hour, c.wakeStrategies, c.planRounds)
	c.every(c.dispatcher.Beat(), nil, c.supervise)
	c.every(min(c.dispatcher.Beat(), time.Second), nil, c.recordProgress)
}

// Life returns a context that ends, with the cause, if the coordinator cannot go on.
func (c *Coordinator) Life() context.Context { return c.life }

// Drained signals that a sweep may just have ended, sooner than polling would tell.
func (c *Coordinator) Drained() <-chan struct{} { return c.drained }

// Endpoint returns where a worker in this process connects.
func (c *Coordinator) Endpoint() queue.Endpoint { return c.endpoint }

// Token returns the join token, or nil if the coordinator does not listen.
func (c *Coordinator) Token() *queue.Token {
	if c.broker == nil {
		return nil
	}
	return c.broker.token.Load()
}

// awaitStates gives the workers of long jobs a moment in which to deliver their states.
func (c *Coordinator) awaitStates() {
	c.look((*schedule).stop)
	for deadline := time.Now().Add(queue.SaveGrace); c.Health() == nil && time.Now().Before(deadline); time.Sleep(PollInterval / 10) {
		var saving bool
		if c.look(func(s *schedule) { saving = s.saving() }); !saving {
			return
		}
	}
}

// Close stores the states of long jobs and the results that have arrived, and gives up the database's lock.
func (c *Coordinator) Close() error {
	c.awaitStates()
	c.end(nil)
	c.loops.Wait()
	if c.dispatcher != nil {
		c.dispatcher.Close()
	}
	if c.broker != nil {
		c.broker.close()
	}
	return c.db.Resign()
}

// Totals count what has happened since Start.
type Totals struct {
	Jobs, Runs              int64 // stored
	JobsRetried, JobsFailed int64
	JobsCopied, StatesSaved int64
	WorkersLost             int64
	Storing                 time.Duration // spent in transactions that store results
}

// Stats are a coordinator's present figures.
type Stats struct {
	Totals
	Sweeps, Workers, Threads int
	Offered, Running         int // jobs
	UnstoredBytes            int
}

// Stats may be called at any time.
func (c *Coordinator) Stats() (stats Stats) {
	c.look(func(s *schedule) {
		stats = Stats{s.totals, len(s.sweeps), len(s.members), s.threads, s.count[offered], s.count[running], s.unstored}
	})
	return stats
}

// Health returns nil while the coordinator can reach its broker.
func (c *Coordinator) Health() error {
	if c.cutOff.Load() {
		return errors.New("the NATS server does not answer")
	}
	return context.Cause(c.life)
}

func (c *Coordinator) look(at func(*schedule)) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.schedule.now = time.Now()
	at(c.schedule)
}

// change alters the schedule, and then does whatever has become possible.
func (c *Coordinator) change(alter func(*schedule)) {
	var offers []queue.Offer
	c.look(func(s *schedule) {
		threads := s.threads
		if alter(s); (s.threads == 0) != (threads == 0) {
			signal(c.wakePublisher)
		}
		offers = s.dispatch()
		if len(s.writes) > 0 {
			signal(c.wakeWriter)
		}
		if s.lacksJobs() {
			signal(c.wakePlanner)
		}
	})
	for _, offer := range offers {
		c.dispatcher.Offer(offer)
	}
}

func (c *Coordinator) advance() { c.change(func(*schedule) {}) }

func signal(wake chan<- struct{}) {
	select {
	case wake <- struct{}{}:
	default:
	}
}

// handler is the coordinator as workers see it.
type handler struct{ *Coordinator }

func (h handler) Heartbeat(worker string, beat queue.Heartbeat) (orders queue.Orders) {
	h.change(func(s *schedule) { orders = s.heartbeat(s.hear(worker), beat) })
	return orders
}

func (h handler) Claim(worker string, claim queue.Claim) (a queue.Assignment, err error) {
	h.look(func(s *schedule) { a, err = s.claim(s.hear(worker), claim) })
	if err != nil {
		h.advance() // a copy may be for another worker
	}
	return a, err
}

// Report takes a worker's results, or its failure. Unless it refuses them, it calls done once they are stored.
func (c *Coordinator) Report(worker string, report queue.Report, done func(error)) (err error) {
	c.change(func(s *schedule) { err = s.report(s.hear(worker), report, done) })
	return err
}

func (h handler) Save(worker string, state queue.Checkpoint, done func(error)) (err error) {
	h.change(func(s *schedule) {
		s.hear(worker)
		err = s.save(state, done)
	})
	return err
}

func (h handler) Fetch(fetch queue.Fetch) (queue.Chunk, error) { return h.chunk(fetch) }
