package dashboard

import (
	"fmt"
	"net/url"
	"slices"
	"strings"

	"tdsweep/pkg/store"
)

// A visit is a request for a page, and what its template shows.
type visit struct {
	Page    string
	Query   url.Values // the choices in force, from which every menu and link is made
	DB      *store.DB
	Sweeps  []store.Sweep
	Sweep   store.Sweep // the one chosen, if there is one
	Stamp   string      // changes whenever the page would
	Notices []string    // what is not as the address or the reader had it
	Content any
	Message string // why there is no content, or only some
}

// separators join the values of the parameters that may be repeated.
var separators = map[string]string{"where": " and ", "by": ",", "over": ",", "panels": ",", "overlay": ","}

// tidy gives each parameter one value, and leaves out those that are empty.
func tidy(query url.Values) url.Values {
	tidied := url.Values{}
	for name, values := range query {
		values = slices.DeleteFunc(slices.Clone(values), func(value string) bool { return strings.TrimSpace(value) == "" })
		if separator, listed := separators[name]; listed && len(values) > 0 {
			tidied.Set(name, strings.Join(values, separator))
		} else if len(values) > 0 {
			tidied.Set(name, values[0])
		}
	}
	return tidied
}

// Link addresses a path with the visit's parameters, changed by pairs of a name and a value.
func (v *visit) Link(path string, changes ...any) string {
	query := tidy(v.Query)
	for pair := range slices.Chunk(changes, 2) {
		query.Set(fmt.Sprint(pair[0]), fmt.Sprint(pair[1]))
	}
	return (&url.URL{Path: path, RawQuery: tidy(query).Encode()}).String()
}

// Tab addresses another page with the choices that all pages share.
func (v *visit) Tab(path string) string {
	shared := url.Values{}
	for _, name := range []string{"sweep", "metric", "where"} {
		shared[name] = v.Query[name]
	}
	return (&visit{Query: shared}).Link(path)
}

// forget drops a choice that does not apply to this sweep, as one carried over from another may not.
func (v *visit) forget(name, reason string) {
	v.Notices = append(v.Notices, fmt.Sprintf("Left out: %s=%s, as %s.", name, v.Query.Get(name), reason))
	v.Query.Del(name)
}

// A menu is a choice of one parameter. Blank words the choice of leaving it out.
type menu struct {
	Name, Blank string
	Chosen      []string // a box for each
	Options     []string
}

// Menu offers a parameter's values. One that takes a list always has a box to spare.
func (v *visit) Menu(name, blank string, options []string, more ...string) menu {
	m := menu{Name: name, Blank: blank, Chosen: []string{v.Query.Get(name)}, Options: slices.Concat(options, more)}
	if separator, listed := separators[name]; listed && m.Chosen[0] != "" && m.Chosen[0] != "none" {
		m.Chosen = strings.Split(m.Chosen[0]+separator, separator)
	}
	for _, chosen := range m.Chosen {
		if chosen != "" && !slices.Contains(m.Options, chosen) {
			m.Options = append(m.Options, chosen) // typed into the address: x=γ
		}
	}
	return m
}
