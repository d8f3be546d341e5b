package schema

import (
	"embed"
	"fmt"
	"io/fs"
)

// ApplicationID marks an SQLite file as a tdsweep database: "TDSW" in ASCII.
const ApplicationID = 0x54445357

//go:embed migrations/0*.sql
var migrations embed.FS

// Views is the text/template of the public views, which every migration drops first and makes last.
//
//go:embed migrations/views.sql
var Views string

// Tables makes the tables of format TablesFormat in a blank file. The migrations would take ten times
// as long, since each ALTER TABLE parses the whole schema. A later format need not change it.
//
//go:embed migrations/tables.sql
var Tables string

// TablesFormat is the format that Tables gives.
const TablesFormat = 2

// Migrations returns the SQL scripts that build the tables, oldest first. Script i takes a database
// from format i to format i+1, so their number is the current format. It joins the files that bear
// the number i+1, in the order of their names.
func Migrations() (scripts []string) {
	for {
		names, _ := fs.Glob(migrations, fmt.Sprintf("migrations/%04d_*.sql", len(scripts)+1)) // embedded files cannot fail to read
		if len(names) == 0 {
			return scripts
		}
		script := ""
		for _, name := range names {
			text, _ := migrations.ReadFile(name)
			script += string(text) + "\n"
		}
		scripts = append(scripts, script)
	}
}
