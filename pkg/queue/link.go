package queue

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"math/rand/v2"
	"net"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

// ErrRejected marks a connection that fails for a reason that waiting will not cure.
var ErrRejected = errors.New("cannot join")

// A link is a connection that reconnects for ever, unless it is rejected.
type link struct {
	endpoint Endpoint
	log      *slog.Logger
	conn     *nats.Conn
	lease    atomic.Int64
	heard    atomic.Int64  // when the other side last answered, in Unix nanoseconds
	received atomic.Uint64 // messages, when last counted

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
		if l.wantsTLSFirst(err) {
			return fmt.Errorf("%w %s: it expects the TLS handshake first: add --tlsfirst", ErrRejected, e)
		}
		return l.explain(err)
	}
	if e.URL == "" {
		return nil
	}
	// An account's own limit arrives just after the connection is made.
	if err = l.conn.FlushTimeout(apiTimeout); err != nil {
		err = l.explain(err)
	} else if limit := l.conn.MaxPayload(); limit < minPayload {
		err = fmt.Errorf("%w %s: its max_payload is %d bytes for this account, and tdsweep needs %d", ErrRejected, e, limit, minPayload)
	}
	if err != nil {
		l.Close()
	}
	return err
}

// jetStream reaches a domain's JetStream, or for "" that of the server itself.
func (l *link) jetStream(domain string) (jetstream.JetStream, error) {
	if domain == "" || domain == l.conn.ConnectedDomain() {
		return jetstream.New(l.conn)
	}
	return jetstream.NewWithDomain(l.conn, domain)
}

// refusals are the errors of a connection that waiting will not cure.
var refusals = []error{
	ErrWrongPin, nats.ErrSecureConnWanted, nats.ErrSecureConnRequired, nats.ErrNkeysNotSupported, nats.ErrNoInfoReceived,
	nats.ErrAuthorization, nats.ErrAuthExpired, nats.ErrAuthRevoked, nats.ErrAccountAuthExpired, nats.ErrMixingWebsocketSchemes,
}

// explain tells "refused" from "not up yet".
func (l *link) explain(err error) error {
	if _, plain := errors.AsType[tls.RecordHeaderError](err); plain && l.endpoint.tlsFirst {
		return fmt.Errorf("%w %s: it does not start with the TLS handshake: leave out --tlsfirst", ErrRejected, l.endpoint)
	}
	if tlsRefused(err) || slices.ContainsFunc(refusals, func(refusal error) bool { return errors.Is(err, refusal) }) {
		return fmt.Errorf("%w %s: %w: %s", ErrRejected, l.endpoint, err, l.endpoint.remedy)
	}
	return fmt.Errorf("no connection to %s: %w", l.endpoint, err)
}

func tlsRefused(err error) bool {
	_, untrusted := errors.AsType[*tls.CertificateVerificationError](err)
	network, _ := errors.AsType[*net.OpError](err)
	return untrusted || network != nil && network.Op == "remote error" // an alert
}

// wantsTLSFirst reports whether a server that said nothing was waiting for a
// TLS handshake. Only trying one tells that from a server that hangs.
func (l *link) wantsTLSFirst(err error) bool {
	network, _ := errors.AsType[*net.OpError](err)
	if silent := errors.Is(err, io.EOF) || network != nil && network.Op == "read"; !silent || l.endpoint.tlsFirst || l.endpoint.Fleet == Private {
		return false
	}
	conn, err := nats.Connect(l.endpoint.URL, append([]nats.Option{nats.TLSHandshakeFirst(), nats.NoReconnect()}, l.endpoint.options...)...)
	if err == nil {
		conn.Close()
	}
	return err == nil || tlsRefused(err) || errors.Is(err, nats.ErrAuthorization)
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

// redialIfSilent replaces a connection on which nothing has come for a lease:
// a black hole gives no error. An answer that came too late counts, since on a
// line that is merely slow, connecting again would make it slower.
func (l *link) redialIfSilent() {
	if received := l.conn.Stats().InMsgs; l.received.Swap(received) != received {
		l.hear()
	}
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
