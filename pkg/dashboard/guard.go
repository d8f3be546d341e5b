package dashboard

import (
	"crypto/rand"
	"crypto/sha256"
	"crypto/subtle"
	"fmt"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"os"
	"path"
	"strings"

	"tdsweep/pkg/usererr"
)

const (
	minSecretLength = 16
	maxFormBytes    = 16 << 10
)

// Access gives the secret that a dashboard listening at addr must ask for, and the link that opens it.
// A chosen secret is kept. Without one, loopback has none, and any other address gets a new one.
func Access(addr *net.TCPAddr, chosen string) (secret, link string, err error) {
	if chosen != "" && len(chosen) < minSecretLength {
		return "", "", usererr.Errorf("", 0, "the dashboard's secret needs %d characters at least; leave it out to have one made", minSecretLength)
	}
	if secret = chosen; secret == "" && !addr.IP.IsLoopback() {
		secret = rand.Text()
	}
	address := url.URL{Scheme: "http", Host: addr.String(), Path: "/"}
	if host, err := os.Hostname(); err == nil && addr.IP.IsUnspecified() {
		address.Host = fmt.Sprintf("%s:%d", host, addr.Port)
	}
	if secret != chosen { // a chosen one stays out of logs
		address.RawQuery = "secret=" + secret
	}
	return secret, address.String(), nil
}

// guard turns away whoever should not read the database.
func (s *Server) guard(next http.Handler) http.Handler {
	digest := digestOf(s.Secret)
	// Cookies ignore ports, so each dashboard on a host names its own.
	pass := http.Cookie{Name: "tdsweep-" + digest[:8], Value: digest, Path: "/", HttpOnly: true, SameSite: http.SameSiteLaxMode}
	passes := func(value string) bool { return subtle.ConstantTimeCompare([]byte(value), []byte(digest)) == 1 }
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'self'; frame-ancestors 'none'")
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Referrer-Policy", "no-referrer")
		w.Header().Set("Cache-Control", "no-store")

		r.URL.RawQuery = strings.ReplaceAll(r.URL.RawQuery, ";", "%3B") // or a typed query that has one would be dropped
		r.Body = http.MaxBytesReader(w, r.Body, maxFormBytes)
		given := r.FormValue("secret")
		// The secret moves to a cookie, so that links copied from the address bar lack it.
		query := r.URL.Query()
		query.Del("secret")
		target := (&url.URL{Path: "/" + strings.TrimLeft(r.URL.Path, `/\`), RawQuery: query.Encode()}).String()
		cookie, noCookie := r.Cookie(pass.Name)
		switch {
		case s.Secret == "" && !isLoopbackName(r.Host):
			// Any site can point its own name at 127.0.0.1, and then read what it is sent.
			http.Error(w, "This dashboard answers only as localhost, 127.0.0.1 or [::1].", http.StatusForbidden)
		case embeddedElsewhere(r):
			http.Error(w, "Other sites may link to this dashboard, but not load from it.", http.StatusForbidden)
		case s.Secret == "" || path.Dir(r.URL.Path) == "/static": // the style of the page that asks
			next.ServeHTTP(w, r)
		case given != "" && passes(digestOf(given)):
			http.SetCookie(w, &pass)
			http.Redirect(w, r, target, http.StatusSeeOther)
		case given == "" && noCookie == nil && passes(cookie.Value):
			next.ServeHTTP(w, r)
		default:
			s.render(w, "signin.html", http.StatusUnauthorized, signIn{Target: target, Wrong: given != ""})
		}
	})
}

type signIn struct {
	Target string
	Wrong  bool
}

// digestOf takes + and a space for the same, as an address does.
func digestOf(secret string) string {
	return fmt.Sprintf("%x", sha256.Sum256([]byte(strings.TrimSpace(strings.ReplaceAll(secret, "+", " ")))))
}

func isLoopbackName(hostPort string) bool {
	host := (&url.URL{Host: hostPort}).Hostname()
	ip, err := netip.ParseAddr(host)
	return strings.EqualFold(host, "localhost") || err == nil && ip.IsLoopback()
}

// embeddedElsewhere reports whether another site's page made the request, which could time the answers to its queries.
func embeddedElsewhere(r *http.Request) bool {
	site := r.Header.Get("Sec-Fetch-Site")
	return (site == "cross-site" || site == "same-site") && r.Header.Get("Sec-Fetch-Dest") != "document"
}
