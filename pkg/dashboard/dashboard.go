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
	"net/http"
	"time"

	"golang.org/x/sync/semaphore"

	"tdsweep/pkg/rank"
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

// A Server is the dashboard's handler.
type Server struct {
	http.Handler
	Config
	database
	templates *template.Template
	readers   *semaphore.Weighted
}

// New returns a dashboard.
func New(c Config) *Server {
	if c.Deadline == 0 {
		c.Deadline = DefaultDeadline
	}
	s := &Server{Config: c, database: database{db: c.DB}, readers: semaphore.NewWeighted(maxReaders)}
	s.templates = template.Must(page.Templates().Funcs(templateFuncs).ParseFS(files, "templates/*.html"))

	mux := http.NewServeMux()
	mux.Handle("GET /{$}", s.page("progress", progressPage))
	mux.Handle("GET /best", s.page("best", bestPage))
	mux.Handle("GET /summary", s.page("summary", summaryPage))
	mux.Handle("GET /figure", s.page("figure", figurePage))
	mux.Handle("GET /sql", s.page("sql", consolePage))
	mux.Handle("GET /summary.csv", s.download("summary", summaryFile))
	mux.Handle("GET /sql.csv", s.download("sql", queryFile))
	mux.Handle("GET /report.html", s.download("best", s.reportFile))
	for extension, format := range rankingFormats {
		mux.Handle("GET /best."+extension, s.download("best", rankingFile(format)))
	}
	for _, format := range figure.Formats {
		mux.Handle("GET /figure."+format, s.download("figure", figureFile(format)))
	}
	mux.Handle("GET /static/", http.FileServerFS(files))
	mux.HandleFunc("GET /static/style.css", func(w http.ResponseWriter, r *http.Request) {
		http.ServeContent(w, r, "style.css", time.Time{}, bytes.NewReader([]byte(page.Style)))
	})
	s.Handler = s.guard(mux)
	return s
}

// read runs work under the deadline, in its turn. Work never writes to the client,
// so a slow one holds nothing open.
func (s *Server) read(r *http.Request, work func(context.Context) error) error {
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
	_, nothing := errors.AsType[rank.NothingError](err)
	_, mistake := errors.AsType[*usererr.Error](err)
	switch {
	case err == nil || nothing:
		return http.StatusOK
	case mistake || errors.Is(err, store.ErrNoSweep):
		return http.StatusBadRequest
	}
	return http.StatusInternalServerError
}

// arrive begins a visit. A sweep that is not there is left for the pages that need it to report.
func (s *Server) arrive(page string, r *http.Request) (v *visit, err error) {
	v = &visit{Page: page, Query: tidy(r.URL.Query()), Axes: rank.AxisNames()}
	if err := s.open(v); err != nil {
		return v, err
	}
	v.Sweeps, err = v.DB.Sweeps()
	v.Sweep, _ = v.DB.Sweep(v.Query.Get("sweep"))
	return v, err
}

func (s *Server) page(name string, fill func(context.Context, *visit) error) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		v, err := s.arrive(name, r)
		ofOneSweep := name != "progress" && name != "sql"
		if err == nil && ofOneSweep {
			v.Stamp = stampOf(v)
		}
		switch {
		case err != nil:
		case name == "progress": // it reads little, and must not queue behind a slow query
			err = fill(r.Context(), v)
		case ofOneSweep && v.Sweep.Name != v.Query.Get("sweep") && v.Sweep.Name != "":
			// "The latest" would change under the reader, so the address names it.
			http.Redirect(w, r, v.Link(r.URL.Path, "sweep", v.Sweep.Name), http.StatusSeeOther)
			return
		case ofOneSweep && r.Header.Get("If-None-Match") == v.Stamp:
			w.WriteHeader(http.StatusNotModified)
			return
		default:
			err = s.read(r, func(ctx context.Context) error { return v.insist(ctx, fill) })
		}
		status := statusOf(err)
		if err != nil {
			v.Message = err.Error()
		}
		if len(v.Sweeps) == 0 && errors.Is(err, store.ErrNoSweep) {
			status = http.StatusOK
		}
		s.render(w, name+".html", status, v)
	}
}

func stampOf(v *visit) string {
	s := v.Sweep
	return fmt.Sprintf(`"%s-%d-%d-%d-%d-%d-%d-%d-%x"`, v.DB.ID(), v.reopened.UnixMilli(), len(v.Sweeps), s.ID, s.Submitted.UnixMilli(), s.Configs, s.Runs, s.Finished.Jobs, s.Status()+s.Stalled())
}

func (s *Server) render(w http.ResponseWriter, template string, status int, data any) {
	var html bytes.Buffer
	if err := s.templates.ExecuteTemplate(&html, template, data); err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
		return
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.WriteHeader(status)
	_, _ = html.WriteTo(w) // the client has gone
}
