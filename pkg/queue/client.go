package queue

import (
	"cmp"
	"context"
	"encoding/binary"
	"errors"
	"log/slog"
	"sync/atomic"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

// A Client is a worker's side of the protocol. It is safe for concurrent use.
type Client struct {
	link
	worker string
	jobs   atomic.Pointer[jetstream.Consumer]

	coordinatorPayload atomic.Int64
	coordinatorDomain  atomic.Value // a string
}

// Join connects the worker with this id. An error that is not ErrRejected is worth retrying.
func Join(e Endpoint, worker string, log *slog.Logger) (*Client, error) {
	c := &Client{worker: worker}
	err := c.dial(e, DefaultLease, log, nats.Name("tdsweep worker "+worker), nats.CustomInboxPrefix(workerInbox))
	if err != nil {
		return nil, err
	}
	return c, nil
}

// Discover lists the fleets on a shared server whose coordinators answer within a second.
func (c *Client) Discover(ctx context.Context) ([]Fleet, error) {
	inbox := c.conn.NewInbox()
	replies, err := c.conn.SubscribeSync(inbox)
	if err != nil {
		return nil, err
	}
	defer func() { _ = replies.Unsubscribe() }()
	if err := c.conn.PublishRequest(discoverSubject, inbox, nil); err != nil {
		return nil, err
	}
	ctx, cancel := c.within(ctx, time.Second)
	defer cancel()
	var fleets []Fleet
	for {
		reply, err := replies.NextMsgWithContext(ctx)
		if err != nil { // the time is up, or nobody listens
			return fleets, nil
		}
		if fleet := Fleet(reply.Data); fleet.Check() == nil {
			fleets = append(fleets, fleet)
		}
	}
}

// Enter chooses the fleet, where the endpoint left it open. It must come before any request.
func (c *Client) Enter(fleet Fleet) { c.endpoint.Fleet = fleet }

// Take waits for a job's key, and returns "" if none comes for a few heartbeats.
// It takes one at a time, so that no worker hoards what another could be running.
func (c *Client) Take(ctx context.Context) (Key, error) {
	// A frozen worker's pull must lapse well within a lease, or it would swallow the job that it lost.
	ctx, cancel := c.within(ctx, 3*c.Beat())
	defer cancel()
	jobs := c.jobs.Load()
	if jobs == nil {
		domain, _ := c.coordinatorDomain.Load().(string)
		js, err := c.jetStream(cmp.Or(c.endpoint.domain, domain))
		if err != nil {
			return "", err
		}
		found, err := js.Consumer(ctx, c.endpoint.Fleet.stream(), consumer)
		if err != nil {
			return "", err
		}
		jobs = &found
		c.jobs.Store(jobs)
	}
	msg, err := (*jobs).Next(jetstream.FetchContext(ctx))
	if errors.Is(err, nats.ErrTimeout) || errors.Is(err, context.DeadlineExceeded) {
		return "", nil
	}
	if err != nil {
		return "", err
	}
	// From here on the claim protects the job. The coordinator offers again any key that nobody claims.
	if err := msg.Ack(); err != nil || len(msg.Data()) > maxKeyBytes {
		return "", err
	}
	return Key(msg.Data()), nil
}

// Heartbeat sends one, and adopts the coordinator's lease, limit on messages and domain.
func (c *Client) Heartbeat(ctx context.Context, beat Heartbeat) (Orders, error) {
	var orders Orders
	_, err := c.ask(ctx, 3*c.Beat(), askHeartbeat, beat, nil, &orders)
	switch {
	case err != nil && ctx.Err() == nil:
		c.redialIfSilent()
	case orders.Lease >= MinLease:
		c.lease.Store(int64(orders.Lease))
		c.coordinatorPayload.Store(orders.Payload)
		if c.coordinatorDomain.Swap(orders.Domain) != orders.Domain {
			c.jobs.Store(nil)
		}
	}
	return orders, err
}

// Claim asks for the job. Only one worker is granted it at a time.
func (c *Client) Claim(ctx context.Context, claim Claim) (Assignment, error) {
	var a Assignment
	tail, err := c.ask(ctx, c.Lease(), askClaim, claim, nil, &a)
	if err != nil {
		return a, err
	}
	a.Seeds = make([]uint32, len(tail)/4)
	_, err = binary.Decode(tail, binary.LittleEndian, a.Seeds)
	return a, err
}

// Fetch asks for a piece of a job's input.
func (c *Client) Fetch(ctx context.Context, f Fetch) (chunk Chunk, err error) {
	f.Limit = c.payload() - overhead
	chunk.Data, err = c.ask(ctx, max(c.Lease(), DefaultLease), askFetch, f, nil, &chunk)
	return chunk, err
}

// Report returns nil once the report is safely stored. Sending one twice is harmless.
func (c *Client) Report(ctx context.Context, r Report, timeout time.Duration) error {
	_, err := c.ask(ctx, timeout, askReport, r, r.Floats, new(struct{}))
	return err
}

// Save returns nil once the state is safely stored.
func (c *Client) Save(ctx context.Context, state Checkpoint, timeout time.Duration) error {
	_, err := c.ask(ctx, timeout, askSave, state, state.State, new(struct{}))
	return err
}

func (c *Client) ask(ctx context.Context, timeout time.Duration, verb string, request any, tail []byte, reply any) ([]byte, error) {
	data, err := envelope{Worker: c.worker, tail: tail}.encode(request)
	if err != nil {
		return nil, err
	}
	send := c.send
	if len(data) > c.payload() {
		send = c.sendPieces
	}
	answer, err := send(ctx, timeout, verb, data)
	if err != nil {
		return nil, err
	}
	return answer.tail, answer.decode(reply)
}

func (c *Client) send(ctx context.Context, timeout time.Duration, verb string, data []byte) (envelope, error) {
	ctx, cancel := c.within(ctx, timeout)
	defer cancel()
	msg, err := c.conn.RequestWithContext(ctx, c.endpoint.Fleet.askSubject(verb), data)
	if err == nil || errors.Is(err, nats.ErrNoResponders) {
		c.hear()
	}
	if errors.Is(err, nats.ErrReconnectBufExceeded) { // there is no such buffer
		err = nats.ErrDisconnected
	}
	if err != nil {
		return envelope{}, err
	}
	answer, err := decodeEnvelope(msg.Data)
	if err == nil && answer.Refusal != nil {
		err = answer.Refusal
	}
	return answer, err
}
