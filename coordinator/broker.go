package coordinator

import (
	"cmp"
	"crypto/rand"
	"crypto/subtle"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"syscall"

	"github.com/nats-io/nats-server/v2/server"

	"tdsweep/pkg/queue"
)

// ownUser is the coordinator's process. Its password never leaves memory.
const ownUser = "coordinator"

// A broker is the embedded NATS server.
type broker struct {
	server   *server.Server
	log      *slog.Logger
	scratch  string
	password string
	secrets  string                      // the file's path, if the broker listens
	token    atomic.Pointer[queue.Token] // nil unless it listens
	fatal    atomic.Pointer[string]
}

// startBroker opens a port only if listen is not nil, and then always with TLS and a secret.
func startBroker(database string, listen *Address, advertise Address, log *slog.Logger) (_ *broker, err error) {
	b := &broker{log: log, password: rand.Text()}
	// JetStream insists on a directory, though the queue is in memory.
	if b.scratch, err = os.MkdirTemp(filepath.Dir(database), ".tdsweep-"); err != nil {
		return nil, fmt.Errorf("starting the broker: %w", err)
	}
	defer func() {
		if err != nil {
			b.close()
		}
	}()
	options := &server.Options{
		DontListen: listen == nil, NoSigs: true, CustomClientAuthentication: b,
		JetStream: true, StoreDir: b.scratch, JetStreamMaxMemory: 64 << 20, JetStreamMaxStore: 1, DisableJetStreamBanner: true,
		TLSTimeout: 10, AuthTimeout: 10, // seconds; a thousand workers may join at once
	}
	address := func(port int) string {
		return Address{cmp.Or(advertise.Host, listen.Host), cmp.Or(advertise.Port, port)}.Reachable().String()
	}
	if listen != nil {
		b.secrets = secretsPath(database)
		s, err := readSecrets(b.secrets)
		if errors.Is(err, ErrNoToken) {
			s, err = updateSecrets(database, address(listen.Port), false)
		}
		if err != nil {
			return nil, err
		}
		b.token.Store(new(s.token()))
		options.Host, options.Port, options.TLSConfig = listen.Host, cmp.Or(listen.Port, server.RANDOM_PORT), s.tlsConfig()
	}
	if b.server, err = server.NewServer(options); err != nil {
		return nil, fmt.Errorf("starting the broker: %w", err)
	}
	b.server.SetLogger(brokerLog{b}, false, false)
	b.server.Start() // returns once it is ready, so there is no need to poll
	if cause := b.fatal.Load(); cause != nil {
		if _, why, ok := strings.Cut(*cause, "bind: "); ok {
			return nil, fmt.Errorf("cannot listen on %s: %s; choose another address with --listen", listen, strings.Trim(why, `"`))
		}
		return nil, fmt.Errorf("starting the broker: %s", *cause)
	}
	if listen != nil {
		log.Info("listening", "address", b.server.Addr().String())
		token, err := Token(database, address(b.server.Addr().(*net.TCPAddr).Port), false)
		if err != nil {
			return nil, err
		}
		b.token.Store(&token)
	}
	return b, nil
}

func (b *broker) endpoint() queue.Endpoint { return queue.InProcess(b.server, ownUser, b.password) }

// Check authenticates a connection to the server.
func (b *broker) Check(client server.ClientAuthentication) bool {
	given := client.GetOpts()
	matches := func(password string) bool {
		return subtle.ConstantTimeCompare([]byte(given.Password), []byte(password)) == 1
	}
	user := &server.User{Username: given.Username}
	switch token := b.token.Load(); {
	case given.Username == ownUser && matches(b.password):
	case given.Username == queue.WorkerUser && token != nil && matches(b.currentPassword()):
		publish, subscribe := queue.Private.WorkerPermissions()
		user.Permissions = &server.Permissions{
			Publish:   &server.SubjectPermission{Allow: publish},
			Subscribe: &server.SubjectPermission{Allow: subscribe},
		}
	default:
		return false
	}
	client.RegisterUser(user)
	return true
}

// currentPassword reads the file, so that a rotation holds from the moment that it is made.
func (b *broker) currentPassword() string {
	if s, err := readSecrets(b.secrets); err == nil {
		return s.token().Password()
	}
	return b.token.Load().Password()
}

// followRotation disconnects every worker once the secret has changed. Those
// that have the new one come straight back.
func (b *broker) followRotation() error {
	old := b.token.Load()
	if old == nil {
		return nil
	}
	s, err := readSecrets(b.secrets)
	if errors.Is(err, syscall.EMFILE) || err == nil && s.token().Secret == old.Secret {
		return nil
	}
	if err != nil { // as after a rotation by another user: going on would honour a revoked token
		return fmt.Errorf("stopping, because the join secrets can no longer be read: %w", err)
	}
	b.token.Store(new(s.token()))
	b.log.Warn("the join token was rotated; disconnecting the workers that have the old one")
	connections, err := b.server.Connz(&server.ConnzOptions{Username: true, Limit: server.DEFAULT_MAX_CONNECTIONS})
	if err != nil {
		return fmt.Errorf("revoking the old join token: %w", err)
	}
	for _, c := range connections.Conns {
		if c.AuthorizedUser != ownUser {
			_ = b.server.DisconnectClientByID(c.Cid) // fails if it has already gone
		}
	}
	return nil
}

func (b *broker) removeScratch() { _ = os.RemoveAll(b.scratch) }

func (b *broker) close() {
	b.server.Shutdown()
	b.removeScratch()
}

// brokerLog passes on what the server has to say about its clients.
type brokerLog struct{ *broker }

func (l brokerLog) Fatalf(format string, args ...any) {
	l.fatal.Store(new(fmt.Sprintf(format, args...)))
}

func (l brokerLog) Errorf(format string, args ...any) {
	l.log.Warn("the broker reported an error", "cause", fmt.Sprintf(format, args...))
}

func (l brokerLog) Warnf(format string, args ...any) {
	l.log.Debug("the broker warned", "cause", fmt.Sprintf(format, args...))
}

func (brokerLog) Noticef(string, ...any) {}
func (brokerLog) Debugf(string, ...any)  {}
func (brokerLog) Tracef(string, ...any)  {}
