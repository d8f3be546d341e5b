package coordinator

import (
	"cmp"
	"fmt"
	"net"
	"os"
	"strconv"
	"strings"
)

// An Address is where a server listens or is reached. An empty Host is every
// interface, and Port 0 any free port.
type Address struct {
	Host string
	Port int
}

// ParseAddress reads HOST:PORT, :PORT, PORT or HOST. The last gets the default port.
func ParseAddress(text string, defaultPort int) (Address, error) {
	host, port, err := net.SplitHostPort(text)
	if _, notNumber := strconv.Atoi(text); notNumber == nil {
		host, port, err = "", text, nil
	} else if bare := strings.Trim(text, "[]"); !strings.Contains(bare, ":") || net.ParseIP(bare) != nil {
		host, port, err = bare, strconv.Itoa(defaultPort), nil
	}
	number, badPort := strconv.ParseUint(port, 10, 16)
	if err != nil || badPort != nil || text == "" || strings.ContainsAny(host, "/@,'\" \t\n") {
		return Address{}, fmt.Errorf("%q is not an address: write HOST:PORT, or :PORT for every interface", text)
	}
	return Address{host, int(number)}, nil
}

func (a Address) String() string { return net.JoinHostPort(a.Host, strconv.Itoa(a.Port)) }

// Reachable returns the address with this machine's name in place of "every interface".
func (a Address) Reachable() Address {
	if a.Host == "" || net.ParseIP(a.Host).IsUnspecified() {
		name, _ := os.Hostname()
		a.Host = cmp.Or(name, "localhost")
	}
	return a
}
