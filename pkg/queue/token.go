package queue

import (
	"crypto/sha256"
	"crypto/tls"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"net"
	"slices"
	"strings"

	"github.com/nats-io/nats.go"
)

// WorkerUser is the user name that goes with a token's secret.
const WorkerUser = "worker"

const tokenScheme = "tdsweep://"

// ErrWrongPin means that the server's certificate is not the one in the token.
var ErrWrongPin = errors.New("the server's certificate is not the one that the join token pins")

// A Token is all that a worker needs to join a coordinator's own server.
type Token struct {
	Address string // host:port
	Secret  [16]byte
	Pin     [sha256.Size]byte // of the server's certificate
}

// Reveal returns the token as users copy it: tdsweep://HOST:PORT/KEY. The
// address may be edited, for a tunnel; the key comes last and has a checksum,
// so that a token cut off anywhere is recognised as such.
func (t Token) Reveal() string {
	key := slices.Concat(t.Secret[:], t.Pin[:])
	key = binary.BigEndian.AppendUint32(key, crc32.ChecksumIEEE(key))
	return tokenScheme + t.Address + "/" + base64.RawURLEncoding.EncodeToString(key)
}

// String leaves out the secret, so that a token cannot reach a log by mistake.
func (t Token) String() string { return tokenScheme + t.Address }

// Password returns the secret as the server receives it.
func (t Token) Password() string { return base64.RawURLEncoding.EncodeToString(t.Secret[:]) }

// ParseToken undoes Reveal. It ignores the white space and quotes that copying
// adds. Its errors never repeat the text.
func ParseToken(text string) (Token, error) {
	const remedy = "; copy the whole line that `tdsweep token` prints on the coordinator's machine"
	text = strings.Trim(strings.Join(strings.Fields(text), ""), `'"`)
	rest, ok := strings.CutPrefix(text, tokenScheme)
	if !ok {
		return Token{}, errors.New("this is not a join token, which starts with " + tokenScheme + remedy)
	}
	var t Token
	var encoded string
	t.Address, encoded, _ = strings.Cut(rest, "/")
	key, err := base64.RawURLEncoding.Strict().DecodeString(encoded)
	size := len(t.Secret) + len(t.Pin)
	if err != nil || len(key) != size+crc32.Size || crc32.ChecksumIEEE(key[:size]) != binary.BigEndian.Uint32(key[size:]) {
		return Token{}, errors.New("the join token is cut off or mistyped" + remedy)
	}
	if host, port, err := net.SplitHostPort(t.Address); err != nil || host == "" || port == "" {
		return Token{}, errors.New("the join token's address is not HOST:PORT" + remedy)
	}
	copy(t.Secret[:], key)
	copy(t.Pin[:], key[len(t.Secret):])
	return t, nil
}

// Endpoint returns the server that the token admits to.
func (t Token) Endpoint() Endpoint {
	pinned := &tls.Config{
		MinVersion: tls.VersionTLS13,
		// The pin takes the place of a certificate authority and a host name.
		InsecureSkipVerify: true,
		VerifyConnection: func(state tls.ConnectionState) error {
			if sha256.Sum256(state.PeerCertificates[0].Raw) != t.Pin {
				return ErrWrongPin
			}
			return nil
		},
	}
	return Endpoint{
		URL:     "tls://" + t.Address,
		Fleet:   Private,
		options: []nats.Option{nats.Secure(pinned), nats.UserInfo(WorkerUser, t.Password()), nats.IgnoreDiscoveredServers()},
		remedy:  "the token was rotated or belongs to another database; get the current one with `tdsweep token` on the coordinator's machine",
	}
}
