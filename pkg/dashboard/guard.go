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
	"strings"

	"tdsweep/pkg/usererr"
)

const minSecretLength = 16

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
func guard(secret string, next http.Handler) http.Handler {
	digest := sha256.Sum256([]byte(secret))
	// Cookies ignore ports, so each dashboard on a host names its own.
	pass := http.Cookie{Name: fmt.Sprintf("tdsweep-%x", digest[:4]), Value: fmt.Sprintf("%x", digest), Path: "/", HttpOnly: true, SameSite: http.SameSiteLaxMode}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'self'; frame-ancestors 'none'")
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Referrer-Policy", "no-referrer")
		w.Header().Set("Cache-Control", "no-store")

		query := r.URL.Query()
		given := sha256.Sum256([]byte(query.Get("secret")))
		cookie, noCookie := r.Cookie(pass.Name)
		switch {
		case secret == "" && !isLoopbackName(r.Host):
			// Any site can point its own name at 127.0.0.1, and then read what it is sent.
			http.Error(w, "This dashboard answers only as localhost, 127.0.0.1 or [::1].", http.StatusForbidden)
		case embeddedElsewhere(r):
			http.Error(w, "Other sites may link to this dashboard, but not load from it.", http.StatusForbidden)
		case secret == "":
			next.ServeHTTP(w, r)
		case subtle.ConstantTimeCompare(given[:], digest[:]) == 1:
			// The secret moves to a cookie, so that links copied from the address bar lack it.
			http.SetCookie(w, &pass)
			query.Del("secret")
			target := url.URL{Path: "/" + strings.TrimLeft(r.URL.Path, `/\`), RawQuery: query.Encode()}
			http.Redirect(w, r, target.String(), http.StatusSeeOther)
		case noCookie == nil && subtle.ConstantTimeCompare([]byte(cookie.Value), []byte(pass.Value)) == 1:
			next.ServeHTTP(w, r)
		default:
			http.Error(w, "This dashboard needs its secret: open the link that `tdsweep dashboard` printed, or add ?secret=… to the address.", http.StatusUnauthorized)
		}
	})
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
