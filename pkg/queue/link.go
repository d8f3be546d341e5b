package queue

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"net"
	"sync"
	"sync/atomic"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

// maxMessage is NATS's default limit, which the largest report fits.
const maxMessage = 1 << 20

// ErrRejected marks a connection that fails for a reason that waiting will not cure.
var ErrRejected = errors.New("cannot join")

// A link is a connection that reconnects for ever, unless it is rejected.
type link struct {
	endpoint Endpoint
	log      *slog.Logger
	conn     *nats.Conn
	js       jetstream.JetStream
	lease    atomic.Int64
	heard    atomic.Int64 // when the other side last answered, in Unix nanoseconds

	life context.Context // ends, with the cause, when the link is closed for good
	end  context.CancelCauseFunc

	mu         sync.Mutex
	session    context.Context // ends at the next disconnection
	endSession context.CancelFunc
}

func (l *link) dial(e Endpoint, lease time.Duration, log *slog.Logger, options ...nats.Option) error {
	l.endpoint, l.log = e, log
	l.lease.Store(int64(lease))
	l.life, l.end = context.WithCancelCause(context.Background())
	l.session, l.endSession = context.WithCancel(l.life)
	l.hear()
	options = append(options,
		nats.MaxReconnects(-1),
		nats.CustomReconnectDelay(func(int) time.Duration { return l.Beat()/4 + rand.N(l.Beat()/2) }),
		nats.ReconnectBufSize(-1), // fail at once while disconnected, rather than send stale messages later
		nats.Timeout(5*time.Second),
		nats.PingInterval(5*time.Second),
		nats.MaxPingsOutstanding(4),
		nats.FlusherTimeout(DefaultLease),
		nats.ReconnectOnFlusherError(),
		nats.NoCallbacksAfterClientClose(),
		nats.DisconnectErrHandler(func(_ *nats.Conn, err error) {
			log.Warn("disconnected; reconnecting", "server", e.String(), "cause", err)
			l.newSession()
		}),
		nats.ReconnectHandler(func(*nats.Conn) {
			log.Info("reconnected", "server", e.String())
			l.hear()
		}),
		nats.ReconnectErrHandler(func(_ *nats.Conn, err error) {
			if errors.Is(err, ErrWrongPin) {
				l.end(l.explain(err))
			}
		}),
		nats.ErrorHandler(func(_ *nats.Conn, _ *nats.Subscription, err error) {
			log.Warn("NATS reported an error", "cause", err)
		}),
		nats.ClosedHandler(func(conn *nats.Conn) { l.end(l.explain(conn.LastError())) }),
	)
	var err error
	if l.conn, err = nats.Connect(e.URL, append(options, e.options...)...); err != nil {
		l.end(err)
		return l.explain(err)
	}
	if limit := l.conn.MaxPayload(); limit < maxMessage {
		l.Close()
		return fmt.Errorf("%w %s: its max_payload is %d bytes, and results need the default of 1 MiB", ErrRejected, e, limit)
	}
	l.js, err = jetstream.New(l.conn)
	return err
}

// explain tells "refused" from "not up yet".
func (l *link) explain(err error) error {
	_, untrusted := errors.AsType[*tls.CertificateVerificationError](err)
	network, _ := errors.AsType[*net.OpError](err)
	alerted := network != nil && network.Op == "remote error" // a TLS alert
	if untrusted || alerted || errors.Is(err, ErrWrongPin) || errors.Is(err, nats.ErrSecureConnWanted) ||
		errors.Is(err, nats.ErrAuthorization) || errors.Is(err, nats.ErrAuthExpired) || errors.Is(err, nats.ErrAuthRevoked) {
		return fmt.Errorf("%w %s: %w: %s", ErrRejected, l.endpoint, err, l.endpoint.remedy)
	}
	return fmt.Errorf("no connection to %s: %w", l.endpoint, err)
}

func (l *link) newSession() {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.endSession()
	l.session, l.endSession = context.WithCancel(l.life)
}

// within bounds a request by a time-out and by the present connection, with
// which its reply would be lost.
func (l *link) within(ctx context.Context, timeout time.Duration) (context.Context, context.CancelFunc) {
	ctx, cancel := context.WithTimeout(ctx, timeout)
	l.mu.Lock()
	defer l.mu.Unlock()
	stop := context.AfterFunc(l.session, cancel)
	return ctx, func() { stop(); cancel() }
}

func (l *link) hear() { l.heard.Store(time.Now().UnixNano()) }

// redialIfSilent replaces a connection that has answered nothing for a lease:
// a black hole gives no error.
func (l *link) redialIfSilent() {
	if time.Since(time.Unix(0, l.heard.Load())) > l.Lease() && l.conn.IsConnected() {
		l.hear()
		_ = l.conn.ForceReconnect() // fails only once closed
	}
}

// Lease returns the coordinator's lease, as far as it is known.
func (l *link) Lease() time.Duration { return time.Duration(l.lease.Load()) }

// Beat returns the time between heartbeats.
func (l *link) Beat() time.Duration { return l.Lease() / BeatsPerLease }

// Life returns a context that ends, with the cause, when the connection is lost for good.
func (l *link) Life() context.Context { return l.life }

// Close ends the connection.
func (l *link) Close() {
	l.end(nats.ErrConnectionClosed)
	l.conn.Close()
}
