package queue

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

const (
	apiTimeout = 5 * time.Second
	// maxThreads bounds the pulls that may wait at once. NATS cannot raise it later.
	maxThreads = 1 << 20
)

// An Offer is a job's key in the queue. One that is there already is not added again.
type Offer struct {
	Job  Key
	Copy int // 0 for a job that nobody has; else it counts the offers to run it a second time
}

// Offer does not confirm delivery: offer again whatever is not claimed.
func (d *Dispatcher) Offer(o Offer) {
	if err := d.conn.Publish(d.endpoint.Fleet.jobSubject(o.Job+Key("-"+strconv.Itoa(o.Copy))), []byte(o.Job)); err != nil {
		d.log.Debug("could not offer a job", "cause", err)
	}
}

// QueueLost reports whether the server says that the queue no longer exists.
func (d *Dispatcher) QueueLost(ctx context.Context) bool {
	ctx, cancel := d.within(ctx, 2*d.Beat())
	defer cancel()
	_, err := d.js.Consumer(ctx, d.endpoint.Fleet.stream(), consumer)
	return errors.Is(err, jetstream.ErrStreamNotFound) || errors.Is(err, jetstream.ErrConsumerNotFound)
}

// firstQueue gives a cluster that has just started the time to elect a leader.
func (d *Dispatcher) firstQueue(ctx context.Context) error {
	deadline := time.Now().Add(30 * time.Second)
	for {
		err := d.ResetQueue(ctx)
		if err == nil || !d.clustered() || ctx.Err() != nil || time.Now().After(deadline) {
			return err
		}
		d.log.Warn("waiting for the cluster", "cause", err)
		time.Sleep(time.Second)
	}
}

func (d *Dispatcher) clustered() bool { return d.conn.ConnectedClusterName() != "" }

// ResetQueue replaces the queue with an empty one.
func (d *Dispatcher) ResetQueue(ctx context.Context) error {
	ctx, cancel := d.within(ctx, apiTimeout)
	defer cancel()
	err := d.js.DeleteStream(ctx, d.endpoint.Fleet.stream())
	if err == nil || errors.Is(err, jetstream.ErrStreamNotFound) {
		err = d.createQueue(ctx)
	}
	if errors.Is(err, nats.ErrNoResponders) || errors.Is(err, jetstream.ErrJetStreamNotEnabled) || errors.Is(err, jetstream.ErrJetStreamNotEnabledForAccount) {
		return fmt.Errorf("%s has no JetStream for this account; start nats-server with -js or, on a leaf node, name the hub's domain with --js-domain", d.endpoint)
	}
	if err != nil {
		return fmt.Errorf("creating the job queue on %s: %w", d.endpoint, err)
	}
	return nil
}

type place struct {
	replicas int
	storage  jetstream.StorageType
}

// places lists where the queue may live, best first. A server may allow no memory
// storage, and too few of a cluster's nodes may be up.
func (d *Dispatcher) places() []place {
	places := []place{{3, jetstream.MemoryStorage}, {3, jetstream.FileStorage}, {1, jetstream.MemoryStorage}, {1, jetstream.FileStorage}}
	if !d.clustered() {
		return places[2:]
	}
	return places
}

func (d *Dispatcher) createQueue(ctx context.Context) error {
	fleet := d.endpoint.Fleet
	config := jetstream.StreamConfig{
		Name:      fleet.stream(),
		Subjects:  []string{fleet.jobSubject("*")},
		Retention: jetstream.WorkQueuePolicy,
		// One message a subject, and a subject a job, make a second offer harmless.
		MaxMsgsPerSubject:    1,
		Discard:              jetstream.DiscardNew,
		DiscardNewPerSubject: true,
		MaxMsgSize:           maxKeyBytes,
		MaxBytes:             16 << 20, // some accounts require a limit
	}
	var stream jetstream.Stream
	var err error
	for _, place := range d.places() {
		config.Replicas, config.Storage = place.replicas, place.storage
		stream, err = d.js.CreateStream(ctx, config)
		if _, refused := errors.AsType[*jetstream.APIError](err); !refused {
			break
		}
	}
	if err != nil {
		return err
	}
	_, err = stream.CreateConsumer(ctx, jetstream.ConsumerConfig{
		Durable:       consumer,
		AckPolicy:     jetstream.AckExplicitPolicy,
		AckWait:       2 * d.Beat(), // workers acknowledge on receipt
		MaxDeliver:    -1,
		MaxAckPending: -1,
		MaxWaiting:    maxThreads,
		MemoryStorage: true,
	})
	return err
}
