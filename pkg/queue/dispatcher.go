package queue

import (
	"cmp"
	"context"
	"encoding/binary"
	"errors"
	"log/slog"
	"strings"
	"sync/atomic"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"tdsweep/pkg/td"
)

// A Handler answers workers' requests. All but Fetch are called
// one at a time, in the order in which each worker sent them, and must not block.
type Handler interface {
	Heartbeat(worker string, beat Heartbeat) Orders
	Claim(worker string, claim Claim) (Assignment, error)
	// Report and Save must call done once, now or later, unless they return an error.
	Report(worker string, report Report, done func(error)) error
	Save(worker string, state Checkpoint, done func(error)) error
	Fetch(fetch Fetch) (Chunk, error)
}

// A Dispatcher is the coordinator's side of the protocol.
type Dispatcher struct {
	link
	js       jetstream.JetStream
	rank     atomic.Pointer[string] // among coordinators of the same fleet; nil on a server of its own
	assembly assembly
}

// NewDispatcher connects a coordinator and gives its fleet an empty queue.
func NewDispatcher(ctx context.Context, e Endpoint, lease time.Duration, log *slog.Logger) (*Dispatcher, error) {
	d := &Dispatcher{assembly: assembly{}}
	if err := d.dial(e, lease, log, nats.Name("tdsweep coordinator"), nats.NoEcho()); err != nil {
		return nil, err
	}
	var err error
	if d.js, err = d.jetStream(e.domain); err == nil && d.shared() {
		err = d.claimFleet(ctx)
	}
	if err == nil {
		err = d.firstQueue(ctx)
	}
	if err != nil {
		d.link.Close()
		return nil, err
	}
	return d, nil
}

func (d *Dispatcher) shared() bool { return d.endpoint.URL != "" }

// Serve passes requests to the handler until ctx ends.
func (d *Dispatcher) Serve(ctx context.Context, h Handler) error {
	// One subscription for all requests keeps them in order.
	requests, err := d.conn.Subscribe(d.endpoint.Fleet.askSubject("*"), func(msg *nats.Msg) {
		// Otherwise a worker could have the coordinator publish where it may not itself.
		if !strings.HasPrefix(msg.Reply, workerInbox+".") {
			return
		}
		verb := strings.TrimPrefix(msg.Subject, d.endpoint.Fleet.askSubject(""))
		answer := &nats.Msg{Subject: msg.Subject, Reply: msg.Reply} // lets go of the payload
		if err := d.route(h, answer, verb, msg.Data); err != nil {
			d.reply(msg, nil, nil, err)
		}
	})
	if err != nil {
		return err
	}
	context.AfterFunc(ctx, func() { _ = requests.Unsubscribe() }) // fails only once closed
	if !d.shared() {
		return nil
	}
	if _, err := d.conn.Subscribe(discoverSubject, d.sayName); err != nil {
		return err
	}
	return d.conn.Flush()
}

func (d *Dispatcher) route(h Handler, msg *nats.Msg, verb string, data []byte) error {
	e, err := decodeEnvelope(data)
	if err != nil {
		return err
	}
	if e.Protocol != Protocol || e.Numerics != td.Numerics {
		return Refuse(Incompatible, "the worker has protocol %d and numerics %d, but the coordinator has %d and %d; install the same release of tdsweep on both",
			e.Protocol, e.Numerics, Protocol, td.Numerics)
	}
	if e.Worker == "" || len(e.Worker) > maxKeyBytes {
		return Refuse(Invalid, "malformed message: no worker id of 1 to %d bytes", maxKeyBytes)
	}
	done := func(err error) { d.reply(msg, nil, nil, err) }
	switch verb {
	case askHeartbeat:
		return handle(e, func(beat Heartbeat) error {
			orders := h.Heartbeat(e.Worker, beat)
			orders.Lease, orders.Payload, orders.Domain = d.Lease(), d.conn.MaxPayload(), cmp.Or(d.endpoint.domain, d.conn.ConnectedDomain())
			d.assembly.expire(max(d.Lease(), DefaultLease))
			d.reply(msg, orders, nil, nil)
			return nil
		})
	case askClaim:
		return handle(e, func(claim Claim) error {
			assignment, err := h.Claim(e.Worker, claim)
			if err != nil {
				return err
			}
			seeds, err := binary.Append(nil, binary.LittleEndian, assignment.Seeds)
			d.reply(msg, assignment, seeds, err)
			return nil
		})
	case askReport:
		return handle(e, func(report Report) error {
			report.Floats = e.tail
			return h.Report(e.Worker, report, done)
		})
	case askSave:
		return handle(e, func(state Checkpoint) error {
			state.State = e.tail
			return h.Save(e.Worker, state, done)
		})
	case askPiece:
		return handle(e, func(p piece) error {
			whole, err := d.assembly.add(p, e.tail)
			if whole != nil {
				return d.route(h, msg, p.Verb, whole)
			}
			done(err)
			return nil
		})
	case askFetch:
		return handle(e, func(fetch Fetch) error {
			fetch.Limit = min(fetch.Limit, int(d.conn.MaxPayload())-overhead)
			go func() { // it may have to solve a problem first
				chunk, err := h.Fetch(fetch)
				d.reply(msg, chunk, chunk.Data, err)
			}()
			return nil
		})
	default:
		return Refuse(Invalid, "malformed message: unknown request %.32q", verb)
	}
}

func handle[Request any](e envelope, serve func(Request) error) error {
	var request Request
	if err := e.decode(&request); err != nil {
		return err
	}
	return serve(request)
}

func (d *Dispatcher) reply(msg *nats.Msg, body any, tail []byte, failure error) {
	answer := envelope{tail: tail}
	if failure != nil {
		refusal, ok := errors.AsType[*Refusal](failure)
		if !ok {
			refusal = &Refusal{Code: Invalid, Message: failure.Error()}
		}
		if refusal.Code == Invalid || refusal.Code == Incompatible {
			d.log.Warn("refused a request", "subject", msg.Subject, "cause", refusal.Message)
		}
		answer, body = envelope{Refusal: refusal}, nil
	}
	data, err := answer.encode(body)
	if err == nil {
		err = d.conn.Publish(msg.Reply, data)
	}
	if err != nil { // the worker asks again
		d.log.Debug("could not reply", "subject", msg.Subject, "cause", err)
	}
}

// Reachable reports whether the server answers. While it does not, the silence
// of workers says nothing about them.
func (d *Dispatcher) Reachable() bool {
	d.announce()
	if d.conn.IsConnected() && d.conn.FlushTimeout(3*d.Beat()) == nil {
		d.hear()
		return true
	}
	d.redialIfSilent()
	return false
}

// Close ends the connection, and leaves no queue behind. That also spares an
// embedded server the 50 ms that it sleeps when it stops with pulls pending.
func (d *Dispatcher) Close() {
	ctx, cancel := d.within(context.Background(), time.Second)
	defer cancel()
	if d.life.Err() == nil { // else the queue may be another coordinator's
		_ = d.js.DeleteStream(ctx, d.endpoint.Fleet.stream()) // or the next coordinator does
	}
	d.link.Close()
}
