// Package dashboard serves a read-only view of a database: progress, rankings, the
// summary, figures and a SQL console. A page's whole state is in its address.
package dashboard

import (
	"bytes"
	"context"
	"embed"
	"errors"
	"fmt"
	"html/template"
	"mime"
	"net/http"
	"net/url"
	"time"

	"golang.org/x/sync/semaphore"

	"tdsweep/pkg/report"
	"tdsweep/pkg/report/figure"
	"tdsweep/pkg/report/page"
	"tdsweep/pkg/store"
	"tdsweep/pkg/usererr"
)

//go:embed templates static
var files embed.FS

// DefaultDeadline is how long a request may read the database. While anything reads,
// SQLite cannot trim the sweep's write-ahead log.
const DefaultDeadline = 10 * time.Second

// maxReaders is how many requests read at once, so that the sweep keeps its processors.
const maxReaders = 2

// Config describes a dashboard.
type Config struct {
	DB       *store.DB
	Version  string
	Secret   string        // if empty, only requests addressed to a loopback name are answered
	Deadline time.Duration // DefaultDeadline if 0
}

type server struct {
	Config
	templates *template.Template
	readers   *semaphore.Weighted
}

// New returns the dashboard's handler.
func New(c Config) http.Handler {
	if c.Deadline == 0 {
		c.Deadline = DefaultDeadline
	}
	s := &server{Config: c, readers: semaphore.NewWeighted(maxReaders)}
	s.templates = template.Must(page.Templates().Funcs(templateFuncs).ParseFS(files, "templates/*.html"))

	mux := http.NewServeMux()
	mux.Handle("GET /{$}", s.page("progress", s.progress))
	mux.Handle("GET /best", s.page("best", s.best))
	mux.Handle("GET /summary", s.page("summary", s.summary))
	mux.Handle("GET /figure", s.page("figure", s.figure))
	mux.Handle("GET /sql", s.page("sql", s.console))
	mux.Handle("GET /summary.csv", s.download("summary.csv", s.summaryFile))
	mux.Handle("GET /sql.csv", s.download("query.csv", s.queryFile))
	mux.Handle("GET /report.html", s.download("report.html", s.reportFile))
	for _, format := range figure.Formats {
		mux.Handle("GET /figure."+format, s.download("figure."+format, s.figureFile(format)))
	}
	mux.Handle("GET /static/", http.FileServerFS(files))
	mux.HandleFunc("GET /static/style.css", func(w http.ResponseWriter, r *http.Request) {
		http.ServeContent(w, r, "style.css", time.Time{}, bytes.NewReader([]byte(page.Style)))
	})
	return guard(c.Secret, mux)
}

// A visit is a request for a page, and what its template shows.
type visit struct {
	Page     string
	Query    url.Values
	Database string
	Sweeps   []store.Sweep
	Sweep    store.Sweep // the one chosen, if there is one
	Stamp    string      // changes whenever the page would
	Content  any
	Message  string // why there is no content, or only some
}

// Link addresses a path with the visit's parameters, changed by pairs of a name and a value.
func (v *visit) Link(path string, changes ...any) string {
	query := url.Values{}
	for name := range v.Query {
		query.Set(name, v.Query.Get(name))
	}
	for i := 0; i+1 < len(changes); i += 2 {
		query.Set(fmt.Sprint(changes[i]), fmt.Sprint(changes[i+1]))
	}
	for name := range query {
		if query.Get(name) == "" {
			query.Del(name)
		}
	}
	return (&url.URL{Path: path, RawQuery: query.Encode()}).String()
}

// Tab addresses another page with the same sweep, metric and filter.
func (v *visit) Tab(path string) string {
	shared := url.Values{"sweep": {v.Sweep.Name}, "metric": v.Query["metric"], "where": v.Query["where"]}
	return (&visit{Query: shared}).Link(path)
}

func (s *server) source(ctx context.Context, query url.Values) (*report.Source, error) {
	return report.Select(ctx, s.DB, query.Get("sweep"), query.Get("metric"), query["where"])
}

// read runs work under the deadline, in its turn. Work never writes to the client,
// so a slow one holds nothing open.
func (s *server) read(r *http.Request, work func(context.Context) error) error {
	ctx, cancel := context.WithTimeout(r.Context(), s.Deadline)
	defer cancel()
	err := s.readers.Acquire(ctx, 1)
	if err == nil {
		defer s.readers.Release(1)
		err = work(ctx)
	}
	if err != nil && ctx.Err() != nil {
		return usererr.Errorf("", 0, "stopped after %v, the dashboard's deadline; ask for less, or use the command line, which has none", s.Deadline)
	}
	return err
}

func statusOf(err error) int {
	_, nothing := errors.AsType[report.NothingError](err)
	_, mistake := errors.AsType[*usererr.Error](err)
	switch {
	case err == nil || nothing:
		return http.StatusOK
	case mistake || errors.Is(err, store.ErrNoSweep):
		return http.StatusBadRequest
	}
	return http.StatusInternalServerError
}

func (s *server) page(name string, fill func(context.Context, *visit) error) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		v := &visit{Page: name, Query: r.URL.Query(), Database: s.DB.Path()}
		var err error
		v.Sweeps, err = s.DB.Sweeps()
		v.Sweep, _ = s.DB.Sweep(v.Query.Get("sweep")) // a page that needs it reports its absence
		v.Stamp = stampOf(v.Sweep)
		switch {
		case err != nil:
		case name == "progress": // it reads little, and must not queue behind a slow query
			err = fill(r.Context(), v)
		case r.Header.Get("If-None-Match") == v.Stamp:
			w.WriteHeader(http.StatusNotModified)
			return
		default:
			err = s.read(r, func(ctx context.Context) error { return fill(ctx, v) })
		}
		status := statusOf(err)
		if err != nil {
			v.Message = err.Error()
		}
		if len(v.Sweeps) == 0 && errors.Is(err, store.ErrNoSweep) {
			status = http.StatusOK
		}
		var html bytes.Buffer
		if err := s.templates.ExecuteTemplate(&html, name+".html", v); err != nil {
			http.Error(w, err.Error(), http.StatusInternalServerError)
			return
		}
		w.Header().Set("Content-Type", "text/html; charset=utf-8")
		w.WriteHeader(status)
		_, _ = html.WriteTo(w) // the client has gone
	}
}

func stampOf(s store.Sweep) string {
	return fmt.Sprintf(`"%d-%d-%d-%d-%s"`, s.ID, s.Submitted.UnixMilli(), s.Runs, s.Finished.Jobs, s.Status())
}

// download sends a file only once it is whole.
func (s *server) download(name string, write func(context.Context, *bytes.Buffer, url.Values) error) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		var file bytes.Buffer
		if err := s.read(r, func(ctx context.Context) error { return write(ctx, &file, r.URL.Query()) }); err != nil {
			http.Error(w, err.Error(), max(statusOf(err), http.StatusBadRequest))
			return
		}
		w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": name}))
		http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(file.Bytes()))
	}
}
