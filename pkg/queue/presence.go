package queue

import (
	"context"
	"crypto/rand"
	"fmt"
	"strings"

	"github.com/nats-io/nats.go"
)

// A fleet on a shared server has one coordinator. Each listens before it asks
// for others, so of two that start together at least one hears the other. They
// compare ranks, and the lower gives up: one that serves outranks one that is
// starting, and chance decides between equals. The rank is announced again at
// every heartbeat, for two that started while they could not hear each other.
const (
	starting = "0"
	serving  = "1"
)

// claimFleet takes silence for absence: a dead coordinator's subscription can linger for minutes.
func (d *Dispatcher) claimFleet(ctx context.Context) error {
	id, subject := rand.Text(), d.endpoint.Fleet.presenceSubject()
	taken := fmt.Errorf("another coordinator already serves the fleet %q on %s; give this one its own --fleet", d.endpoint.Fleet, d.endpoint)
	d.rank.Store(new(starting + id))
	_, err := d.conn.Subscribe(subject, func(msg *nats.Msg) {
		if string(msg.Data) > *d.rank.Load() {
			d.end(taken)
		} else {
			d.sayName(msg)
		}
	})
	if err != nil {
		return err
	}
	asking, cancel := d.within(ctx, apiTimeout)
	defer cancel()
	if _, err := d.conn.RequestWithContext(asking, subject, []byte(starting+id)); err == nil {
		return taken
	}
	d.rank.Store(new(serving + id))
	return context.Cause(d.life)
}

func (d *Dispatcher) announce() {
	if rank := d.rank.Load(); rank != nil {
		_ = d.conn.Publish(d.endpoint.Fleet.presenceSubject(), []byte(*rank)) // repeated soon
	}
}

func (d *Dispatcher) sayName(msg *nats.Msg) {
	if strings.HasPrefix(msg.Reply, nats.InboxPrefix) {
		_ = msg.Respond([]byte(d.endpoint.Fleet)) // the asker tries again
	}
}
