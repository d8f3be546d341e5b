package queue

import (
	"errors"
	"fmt"
	"net/url"
	"strings"

	"github.com/nats-io/nats.go"
)

// An Endpoint is a NATS server, the credentials for it, and a fleet on it.
type Endpoint struct {
	URL   string // may hold a password: show String instead
	Fleet Fleet  // empty for a worker that is to discover it

	options  []nats.Option
	remedy   string // for a refused connection
	domain   string
	tlsFirst bool
}

// String returns the server's addresses, without credentials.
func (e Endpoint) String() string {
	if e.URL == "" {
		return "this process"
	}
	hosts := strings.Split(e.URL, ",")
	for i, host := range hosts {
		hosts[i] = host[strings.LastIndex(host, "@")+1:]
	}
	return strings.Join(hosts, ",")
}

// InProcess returns the endpoint of a server embedded in this process.
func InProcess(server nats.InProcessConnProvider, user, password string) Endpoint {
	return Endpoint{Fleet: Private, options: []nats.Option{nats.InProcessServer(server), nats.UserInfo(user, password)}}
}

// External describes an existing NATS server or cluster, in the terms of the
// nats command-line tool.
type External struct {
	URL      string // several may be joined with commas
	Fleet    string
	Domain   string // of JetStream
	User     string
	Password string
	Token    string
	Creds    string // file names from here on
	NKey     string
	TLSCert  string
	TLSKey   string
	TLSCA    string
	TLSFirst bool
}

// Endpoint checks the description and the files that it names.
func (x External) Endpoint() (Endpoint, error) {
	e := Endpoint{
		URL:      x.URL,
		Fleet:    Fleet(x.Fleet),
		domain:   x.Domain,
		tlsFirst: x.TLSFirst,
		remedy:   "check --user and --password, --token, --creds or --nkey, and --tlsca, --tlscert and --tlskey",
	}
	tokenInURL := false
	for address := range strings.SplitSeq(x.URL, ",") {
		if address = strings.TrimSpace(address); !strings.Contains(address, "://") {
			address = "nats://" + address
		}
		u, err := url.Parse(address)
		if err != nil || u.Hostname() == "" {
			return e, errors.New("--nats is not a URL such as nats://HOST:4222; percent-encode any password in it, or use --password")
		}
		_, hasPassword := u.User.Password()
		tokenInURL = tokenInURL || u.User != nil && !hasPassword
	}
	if e.Fleet != "" {
		if err := e.Fleet.Check(); err != nil {
			return e, err
		}
	}
	if (x.TLSCert == "") != (x.TLSKey == "") {
		return e, errors.New("--tlscert and --tlskey go together")
	}
	if x.Creds != "" && x.NKey != "" {
		return e, errors.New("give --creds or --nkey, not both: a credentials file holds its own key (NATS_CREDS and NATS_NKEY count too)")
	}
	if x.Token != "" && tokenInURL {
		return e, errors.New("give a token in --token or in the URL of --nats, not in both")
	}
	if strings.ContainsAny(x.Domain, ".*> \t") {
		return e, fmt.Errorf("--js-domain %q cannot name a JetStream domain", x.Domain)
	}
	add := func(wanted bool, option nats.Option) {
		if wanted {
			e.options = append(e.options, option)
		}
	}
	add(x.User != "", nats.UserInfo(x.User, x.Password))
	add(x.Token != "", nats.Token(x.Token))
	add(x.Creds != "", nats.UserCredentials(x.Creds))
	add(x.TLSCert != "", nats.ClientCert(x.TLSCert, x.TLSKey))
	add(x.TLSCA != "", nats.RootCAs(x.TLSCA))
	add(x.TLSFirst, nats.TLSHandshakeFirst())
	if x.NKey != "" {
		option, err := nats.NkeyOptionFromSeed(x.NKey)
		if err != nil {
			return e, fmt.Errorf("--nkey: %w", err)
		}
		add(true, option)
	}
	// Applying an option reads its files.
	var trial nats.Options
	for _, option := range e.options {
		if err := option(&trial); err != nil {
			return e, err
		}
	}
	if x.Creds != "" {
		if _, err := trial.SignatureCB([]byte("trial")); err != nil {
			return e, fmt.Errorf("--creds: %w", err)
		}
	}
	return e, nil
}
