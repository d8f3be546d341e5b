package queue

import (
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"log/slog"
	"strings"
	"time"

	"github.com/nats-io/nats.go"

	"tdsweep/pkg/td"
)

// A Handler answers workers' requests. Heartbeat, Claim and Report are called
// one at a time, in the order in which each worker sent them, and must not block.
type Handler interface {
	Heartbeat(worker string, beat Heartbeat) Orders
	Claim(worker string, claim Claim) (Assignment, error)
	// Report must call done once, now or later, unless it returns an error.
	Report(worker string, report Report, done func(error)) error
	Fetch(fetch Fetch) (Chunk, error)
}

// A Dispatcher is the coordinator's side of the protocol.
type Dispatcher struct {
	link
}

// NewDispatcher connects a coordinator and gives its fleet an empty queue.
func NewDispatcher(ctx context.Context, e Endpoint, lease time.Duration, log *slog.Logger) (*Dispatcher, error) {
	d := new(Dispatcher)
	if err := d.dial(e, lease, log, nats.Name("tdsweep coordinator")); err != nil {
		return nil, err
	}
	var err error
	if d.shared() {
		err = d.checkUnused(ctx)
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

// checkUnused takes silence for absence: a dead coordinator's subscription can linger for minutes.
func (d *Dispatcher) checkUnused(ctx context.Context) error {
	ctx, cancel := d.within(ctx, apiTimeout)
	defer cancel()
	if _, err := d.conn.RequestWithContext(ctx, d.endpoint.Fleet.presenceSubject(), nil); err != nil {
		return nil
	}
	return fmt.Errorf("another coordinator already serves the fleet %q on %s; give this one its own --fleet", d.endpoint.Fleet, d.endpoint)
}

// Serve passes requests to the handler until the dispatcher is closed.
func (d *Dispatcher) Serve(h Handler) error {
	// One subscription for all requests keeps them in order.
	_, err := d.conn.Subscribe(d.endpoint.Fleet.askSubject("*"), func(msg *nats.Msg) {
		// Otherwise a worker could have the coordinator publish where it may not itself.
		if !strings.HasPrefix(msg.Reply, workerInbox+".") {
			return
		}
		if err := d.route(h, msg); err != nil {
			d.reply(msg, nil, nil, err)
		}
	})
	if err != nil || !d.shared() {
		return err
	}
	for _, subject := range []string{discoverSubject, d.endpoint.Fleet.presenceSubject()} {
		if _, err := d.conn.Subscribe(subject, d.sayName); err != nil {
			return err
		}
	}
	return d.conn.Flush()
}

func (d *Dispatcher) sayName(msg *nats.Msg) {
	if strings.HasPrefix(msg.Reply, nats.InboxPrefix) {
		_ = msg.Respond([]byte(d.endpoint.Fleet)) // the asker tries again
	}
}

func (d *Dispatcher) route(h Handler, msg *nats.Msg) error {
	e, err := decodeEnvelope(msg.Data)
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
	switch verb := strings.TrimPrefix(msg.Subject, d.endpoint.Fleet.askSubject("")); verb {
	case askHeartbeat:
		return handle(e, func(beat Heartbeat) error {
			orders := h.Heartbeat(e.Worker, beat)
			orders.Lease = d.Lease()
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
			answer := &nats.Msg{Subject: msg.Subject, Reply: msg.Reply} // lets go of the payload
			return h.Report(e.Worker, report, func(err error) { d.reply(answer, nil, nil, err) })
		})
	case askFetch:
		return handle(e, func(fetch Fetch) error {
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
	_ = d.js.DeleteStream(ctx, d.endpoint.Fleet.stream()) // else the next coordinator does
	d.link.Close()
}
