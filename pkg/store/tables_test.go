package store

import (
	"flag"
	"os"
	"regexp"
	"strings"
	"testing"

	"tdsweep/schema"
)

var update = flag.Bool("update", false, "write schema/migrations/tables.sql from the migrations")

func TestABlankFileGetsWhatTheMigrationsWouldGiveIt(t *testing.T) {
	migrated := otherProgram(t, ":memory:")
	_, err := migrated.Exec(strings.Join(migrations[:schema.TablesFormat], ""))
	succeed(t, err)
	want := "-- Generated from the migrations, which have the comments, by `go test ./pkg/store -run BlankFile -update`.\n"
	var statement string
	comment, space := regexp.MustCompile(`--.*`), regexp.MustCompile(`\s+`)
	succeed(t, eachRow(t.Context(), migrated, `SELECT sql FROM sqlite_schema WHERE sql NOT NULL AND name <> 'sqlite_sequence'`, nil, []any{&statement},
		func() {
			want += strings.ReplaceAll(space.ReplaceAllString(comment.ReplaceAllString(statement, ""), " "), " ,", ",") + ";\n"
		}))
	want += regexp.MustCompile(`(?m)^INSERT INTO coordinator.*\n`).FindString(migrations[0])
	if *update {
		succeed(t, os.WriteFile("../../schema/migrations/tables.sql", []byte(want), 0o666))
	} else if schema.Tables != want {
		t.Error("schema/migrations/tables.sql is out of date: run this test with -update")
	}
}
