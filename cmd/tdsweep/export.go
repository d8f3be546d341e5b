package main

import (
	"compress/gzip"
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/dustin/go-humanize"
	"github.com/spf13/cobra"
	"golang.org/x/term"

	"tdsweep/pkg/sqlconsole"
	"tdsweep/pkg/store"
	"tdsweep/pkg/table"
	"tdsweep/pkg/usererr"
)

func init() { register(newExportCommand) }

const snapshotFormat table.Format = "db"

var (
	views         = []string{"results", "summary"}
	exportFormats = []string{string(table.CSV), string(table.JSONLines), string(table.JSON), string(table.Parquet), string(snapshotFormat)}
	formatAliases = map[string]string{"ndjson": "jsonl", "pq": "parquet", "sqlite": "db", "sqlite3": "db"}
)

func newExportCommand(app *app) *cobra.Command {
	var output, formatName string
	var all bool
	cmd := &cobra.Command{
		Use:   "export [results|summary|QUERY] [SWEEP]",
		Short: "Write a view or a query to a file, or copy the database",
		Long: `Export writes a view of one sweep (by default the results of the latest), or the rows
of a query, as they are at one moment. The file's name gives the format:

  .csv .jsonl .json   text, with every digit; add .gz to compress it
  .parquet            the smallest, and the fastest to load
  .db                 a copy of the whole database, safe to take while sweeps run`,
		Example: `  tdsweep export -o runs.parquet
  tdsweep export summary quickstart -o summary.csv
  tdsweep export "SELECT gamma, seed, msve FROM results WHERE beta = 0.9" -o msve.jsonl
  tdsweep export -o copy.db`,
		Args:      cobra.MaximumNArgs(2),
		ValidArgs: views,
	}
	cmd.Flags().StringVarP(&output, "output", "o", "-", "the `FILE` to write, or - for stdout")
	cmd.Flags().StringVar(&formatName, "format", "", "the `FORMAT`, where the file's name does not give it: "+strings.Join(exportFormats, ", "))
	cmd.Flags().BoolVar(&all, "all", false, "export the view for every sweep")
	completeFlag(cmd, "format", exportFormats...)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		format, compressed, err := exportFormat(output, formatName)
		if err != nil {
			return err
		}
		if format == snapshotFormat {
			return exportSnapshot(cmd, app, args, output)
		}
		return withDatabase(app, func(db *store.DB) error {
			source, err := exportSource(db, args, all)
			if err != nil {
				return err
			}
			var rows int64
			err = writeOutput(cmd, app, output, func(out io.Writer) (err error) {
				if compressed {
					zipped, _ := gzip.NewWriterLevel(out, gzip.BestSpeed) // fails only for an unknown level
					defer func() { err = errors.Join(err, zipped.Close()) }()
					out = zipped
				}
				rows, err = source.write(cmd.Context(), db, out, format)
				return err
			})
			if err == nil && output != "-" {
				cmd.PrintErrf("Wrote %s: %s rows of %s.\n", table.Printable(output), humanize.Comma(rows), table.Printable(source.String()))
			}
			return err
		})
	}
	return cmd
}

func exportFormat(output, name string) (format table.Format, compressed bool, err error) {
	file, compressed := strings.CutSuffix(strings.ToLower(output), ".gz")
	if name = strings.ToLower(name); name == "" {
		if name = strings.TrimPrefix(filepath.Ext(file), "."); output == "-" {
			name = string(table.CSV)
		}
	}
	if alias, ok := formatAliases[name]; ok {
		name = alias
	}
	format = table.Format(name)
	switch binary := format == table.Parquet || format == snapshotFormat; {
	case !slices.Contains(exportFormats, name):
		err = usererr.Errorf("", 0, "cannot export as %q: end the file's name in, or give --format, one of %s", name, strings.Join(exportFormats, ", "))
	case binary && compressed:
		err = usererr.Errorf(output, 0, "only text formats take .gz")
	case binary && output == "-" && (format == snapshotFormat || term.IsTerminal(int(os.Stdout.Fd()))):
		err = usererr.Errorf("", 0, "name a file for this format: -o FILE.%s", name)
	}
	return format, compressed, err
}

func exportSnapshot(cmd *cobra.Command, app *app, args []string, output string) error {
	if len(args) > 0 {
		return usererr.Errorf(output, 0, "a .db export copies the whole database, so it takes no view, query or sweep")
	}
	if err := checkOutput(app, output); err != nil {
		return err
	}
	err := withDatabase(app, func(db *store.DB) error { return db.Snapshot(cmd.Context(), output) })
	if err == nil {
		cmd.PrintErrf("Wrote %s, a copy of %s.\n", table.Printable(output), table.Printable(app.db))
	}
	return err
}

// rowSource is a query, or else a view of one sweep or of all.
type rowSource struct{ query, view, sweep string }

func exportSource(db *store.DB, args []string, all bool) (rowSource, error) {
	source := rowSource{view: "results"}
	if i := slices.IndexFunc(args, func(arg string) bool { return slices.Contains(views, strings.ToLower(arg)) }); i >= 0 {
		source.view, args = strings.ToLower(args[i]), slices.Delete(args, i, i+1)
	} else if len(args) == 1 && sqlconsole.IsQuery(args[0]) {
		if _, err := db.Sweep(args[0]); err != nil {
			return rowSource{query: args[0]}, nil
		}
	}
	switch {
	case len(args) > 1:
		return source, usererr.Errorf("", 0, "give results or summary and a sweep's name, or else one query in quotes, which picks its sweep with WHERE sweep = '…'")
	case all && len(args) > 0:
		return source, usererr.Errorf("", 0, "give either --all or a sweep's name")
	case all:
		return source, nil
	}
	named, err := db.Sweep(strings.Join(args, ""))
	source.sweep = named.Name
	return source, err
}

func (s rowSource) String() string {
	switch {
	case s.query != "":
		return "the query"
	case s.sweep == "":
		return s.view + " for every sweep"
	}
	return s.view + " for sweep " + s.sweep
}

func (s rowSource) write(ctx context.Context, db *store.DB, out io.Writer, format table.Format) (count int64, err error) {
	var w table.Writer
	each := func(rows *store.Rows) (err error) {
		if w != nil {
			return usererr.Errorf("", 0, "export takes one statement; join them with UNION ALL, or export each in turn")
		}
		if w = table.NewWriter(out, format, rows.Columns); format == table.Parquet {
			w = table.NewParquetWriter(out, rows.Columns, sqlconsole.Types(rows))
		}
		count, err = table.Copy(w, rows)
		return err
	}
	if s.query != "" {
		err = sqlconsole.Query(ctx, db, s.query, each)
	} else {
		err = sqlconsole.ReadView(ctx, db, s.view, s.sweep, each)
	}
	if err != nil {
		return 0, err
	}
	return count, w.Close()
}
