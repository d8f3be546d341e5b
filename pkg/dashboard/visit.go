package dashboard

import (
	"context"
	"fmt"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"

	"tdsweep/pkg/rank"
	"tdsweep/pkg/store"
)

// A visit is a request for a page, and what its template shows.
type visit struct {
	Page    string
	Query   url.Values // the choices in force, from which every menu and link is made
	DB      *store.DB
	Sweeps  []store.Sweep
	Sweep   store.Sweep // the one chosen, if there is one
	Axes    []string    // its axes
	Stamp   string      // changes whenever the page would
	Notices []string    // what is not as the address or the reader had it
	Content any
	Message string // why there is no content, or only some

	reopened time.Time // when the database last was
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
	for _, name := range []string{"sweep", "metric", "where", "by", "over", "relative"} {
		shared[name] = v.Query[name]
	}
	return (&visit{Query: shared}).Link(path)
}

// dispensable are the choices that a page can do without, the least missed first.
var dispensable = []string{"sort", "xscale", "xlim", "yscale", "ylim", "cscale", "clim", "relative", "panels", "by", "y", "x", "over", "kind", "metric"}

// insist fills a page. If a choice is in the way, as one carried over from another sweep may be, it leaves that out and says so.
func (v *visit) insist(ctx context.Context, fill func(context.Context, *visit) error) error {
	asked, refusal := v.Query, fill(ctx, v)
	if refusal == nil || statusOf(refusal) == http.StatusInternalServerError || v.Stamp == "" {
		return refusal
	}
	given := slices.DeleteFunc(slices.Clone(dispensable), func(name string) bool { return !asked.Has(name) })
	trials := slices.Collect(slices.Chunk(given, 1))
	for n := 2; n <= len(given); n++ {
		trials = append(trials, given[:n])
	}
	for _, names := range trials {
		v.Query = maps.Clone(asked)
		var dropped []string
		for _, name := range names {
			dropped = append(dropped, name+"="+asked.Get(name))
			v.Query.Del(name)
		}
		if ctx.Err() == nil && fill(ctx, v) == nil {
			v.Notices = append(v.Notices, fmt.Sprintf("Shown without %s: %v.", strings.Join(dropped, " and "), refusal))
			return nil
		}
	}
	v.Query = asked
	return refusal
}

// Shaped reports whether the figure has any choice of the kind that is folded away.
func (v *visit) Shaped() bool {
	return slices.ContainsFunc([]string{"xscale", "xlim", "yscale", "ylim", "cscale", "clim", "width", "height", "title", "subtitle"}, v.Query.Has)
}

// Overs lists what a score can be a mean over.
func (v *visit) Overs() []string { return slices.Concat(rank.OverNames, v.Axes[len(rank.Axes):]) }

// A field is a parameter that is typed.
type field struct{ Name, Value, Hint string }

// Field offers a box for a parameter.
func (v *visit) Field(name, hint string) field { return field{name, v.Query.Get(name), hint} }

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
