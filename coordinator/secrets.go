package coordinator

import (
	"crypto/ed25519"
	"crypto/rand"
	"crypto/sha256"
	"crypto/tls"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"
	"github.com/google/renameio/v2"

	"tdsweep/pkg/queue"
)

// secrets are what a join token is made from. They live in a file beside the
// database, and never in it, because people share results.
type secrets struct {
	Address     string
	Secret      []byte
	Certificate []byte // DER
	KeySeed     []byte // Ed25519
}

// ErrNoToken means that a database has never had a coordinator that listens.
var ErrNoToken = errors.New("no join token yet")

func secretsPath(database string) string {
	if resolved, err := filepath.EvalSymlinks(database); err == nil {
		database = resolved
	}
	return database + ".secrets"
}

// Token returns a database's join token. An address, if given, replaces the
// stored one, and lets the token be made before any coordinator has run. Rotating
// replaces the secret: a live coordinator then drops every worker that has the old one.
func Token(database, address string, rotate bool) (queue.Token, error) {
	s, err := updateSecrets(database, address, rotate)
	return s.token(), err
}

func updateSecrets(database, address string, rotate bool) (secrets, error) {
	path := secretsPath(database)
	if address == "" {
		if s, err := readSecrets(path); err != nil || !rotate {
			return s, err
		}
	}
	// Two writers at once could each hand out a token, or undo a rotation.
	lock := flock.New(filepath.Dir(path), flock.SetFlag(os.O_RDONLY))
	_ = lock.Lock() // a shared filesystem may have no locks, and the file is replaced whole in any case
	defer func() { _ = lock.Close() }()

	s, err := readSecrets(path)
	fresh := errors.Is(err, ErrNoToken)
	if fresh {
		s, err = newSecrets()
	}
	if err != nil {
		return s, err
	}
	if fresh || rotate {
		s.Secret = randomBytes(len(queue.Token{}.Secret))
	} else if address == s.Address {
		return s, os.Chmod(path, 0o600) // a copy may have lost its mode
	}
	if address != "" {
		s.Address = address
	}
	data, _ := json.Marshal(s) // only text and bytes
	if err := renameio.WriteFile(path, data, 0o600, renameio.WithStaticPermissions(0o600), renameio.WithTempDir(filepath.Dir(path))); err != nil {
		return s, fmt.Errorf("saving the join secrets: %w", err)
	}
	return s, nil
}

func randomBytes(n int) []byte {
	b := make([]byte, n)
	_, _ = rand.Read(b) // never fails
	return b
}

func newSecrets() (secrets, error) {
	s := secrets{KeySeed: randomBytes(ed25519.SeedSize)}
	key := ed25519.NewKeyFromSeed(s.KeySeed)
	template := &x509.Certificate{
		Subject:   pkix.Name{CommonName: "tdsweep coordinator"},
		NotBefore: time.Now(),
		NotAfter:  time.Now().AddDate(100, 0, 0),
	}
	var err error
	s.Certificate, err = x509.CreateCertificate(rand.Reader, template, template, key.Public(), key)
	return s, err
}

func readSecrets(path string) (secrets, error) {
	var s secrets
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return s, fmt.Errorf("%w (%s is missing): start a coordinator with --listen, or give the address that it will have with --advertise HOST:PORT", ErrNoToken, path)
	}
	if err != nil {
		return s, err
	}
	if json.Unmarshal(data, &s) != nil || len(s.Secret) != len(queue.Token{}.Secret) || len(s.KeySeed) != ed25519.SeedSize || len(s.Certificate) == 0 {
		return secrets{}, fmt.Errorf("%s is damaged; delete it, start the coordinator, and give the workers the new token", path)
	}
	return s, nil
}

func (s secrets) token() queue.Token {
	t := queue.Token{Address: s.Address, Pin: sha256.Sum256(s.Certificate)}
	copy(t.Secret[:], s.Secret)
	return t
}

func (s secrets) tlsConfig() *tls.Config {
	return &tls.Config{
		MinVersion:   tls.VersionTLS13,
		Certificates: []tls.Certificate{{Certificate: [][]byte{s.Certificate}, PrivateKey: ed25519.NewKeyFromSeed(s.KeySeed)}},
	}
}
