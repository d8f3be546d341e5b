// Package delimited reads tables of text as spreadsheets, pandas and
// numpy.savetxt write them.
package delimited

import (
	"bufio"
	"bytes"
	"encoding/csv"
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"

	"tdsweep/pkg/input"
	"tdsweep/pkg/usererr"
)

const (
	sampleBytes  = 64 << 10  // how much of a file shows its separator
	maxLineBytes = 256 << 20 // the longest line
)

// tripletFormat finds the files whose lines of row, column and value would pass for a table.
var tripletFormat = regexp.MustCompile(`(?i)\A%+ ?MatrixMarket|\A(?:#.*\n){0,4}# type: sparse matrix`)

// Reader returns the rows of a file that are not blank.
type Reader struct {
	File      string
	Separator rune
	Line      int  // of the last row
	Width     int  // of the last row, with the empty cells at its end
	Comment   bool // the last row began with "# ", which has been removed

	records *csv.Reader
	marks   decimalMarks
}

// NewReader reads r, which messages call file. A separator of 0 stands for
// whichever of tab, semicolon, comma and space the file uses.
func NewReader(file string, r io.Reader, separator rune) (*Reader, error) {
	lines := bufio.NewScanner(input.Text(r))
	lines.Buffer(make([]byte, sampleBytes), maxLineBytes)
	lines.Split(splitLines)
	text := bufio.NewReaderSize(&lineReader{lines: lines}, sampleBytes)

	sample, _ := text.Peek(sampleBytes) // a failure comes again with the first row
	if bytes.IndexByte(sample, 0) >= 0 {
		return nil, usererr.Errorf(file, 0, "this is not a text file: save the table as CSV, or give the file its real extension")
	}
	if tripletFormat.Match(sample[:min(len(sample), 512)]) {
		return nil, usererr.Errorf(file, 0, "this is a matrix in the Matrix Market format, or Octave's, which is not read: load it (scipy.io.mmread), and save it with scipy.sparse.save_npz")
	}
	if separator == 0 {
		separator = findSeparator(string(sample))
	}
	records := csv.NewReader(text)
	records.Comma, records.FieldsPerRecord, records.ReuseRecord = separator, -1, true
	records.TrimLeadingSpace = separator != '\t'
	return &Reader{File: file, Separator: separator, records: records}, nil
}

// Next returns the next row, or io.EOF. Its cells are trimmed, the empty ones
// at its end are left out, and the slice is valid until the next call.
func (r *Reader) Next() ([]string, error) {
	for {
		cells, err := r.records.Read()
		if err != nil {
			return nil, r.explain(err)
		}
		r.Line, _ = r.records.FieldPos(0)
		for i, cell := range cells {
			cells[i] = strings.TrimSpace(cell)
		}
		if r.Comment = isComment(cells[0]); r.Comment {
			if cells[0] = strings.TrimLeft(cells[0], "# "); cells[0] == "" {
				cells = cells[1:]
			}
		}
		r.Width = len(cells)
		for len(cells) > 0 && cells[len(cells)-1] == "" {
			cells = cells[:len(cells)-1]
		}
		if len(cells) > 0 {
			return cells, nil
		}
	}
}

// Errorf returns an error at the last row.
func (r *Reader) Errorf(format string, args ...any) error {
	return usererr.Errorf(r.File, r.Line, format, args...)
}

func (r *Reader) explain(err error) error {
	var quoting *csv.ParseError
	switch {
	case errors.Is(err, io.EOF):
		if err := r.checkMarks(); err != nil {
			return err
		}
		return io.EOF
	case errors.As(err, &quoting):
		return usererr.Errorf(r.File, quoting.StartLine, "%v: remove the quotation mark, or quote the whole cell", quoting.Err)
	}
	return usererr.Errorf(r.File, 0, "cannot read the file after line %d: %v", r.Line, err)
}

// isComment leaves out "#N/A" and its like, which are faults in the data.
func isComment(text string) bool {
	return text == "#" || strings.HasPrefix(text, "# ") || strings.HasPrefix(text, "## ") || strings.HasPrefix(text, "#\t")
}

var quotedText = regexp.MustCompile(`"[^"\n]*"`)

// findSeparator returns the first candidate that most of the sample's last
// lines hold outside quotes. The first lines may be titles.
func findSeparator(sample string) rune {
	var lines []string
	for _, line := range slices.Backward(strings.Split(sample, "\n")) {
		if line = strings.Trim(line, " "); strings.TrimSpace(line) != "" && !isComment(line) && len(lines) < 50 {
			lines = append(lines, quotedText.ReplaceAllString(line, "x"))
		}
	}
	if len(lines)%2 == 0 && len(lines) > 0 {
		lines = append(lines, lines[0]) // the last line breaks a tie
	}
	for _, separator := range "\t;, " {
		without := slices.DeleteFunc(slices.Clone(lines), func(line string) bool { return strings.ContainsRune(line, separator) })
		if 2*len(without) < len(lines) {
			return separator
		}
	}
	return '\t' // one column
}

// lineReader gives encoding/csv what it expects: lines that end in \n, and no
// stray quotation marks in comments.
type lineReader struct {
	lines   *bufio.Scanner
	pending bytes.Buffer
}

func (l *lineReader) Read(p []byte) (int, error) {
	for l.pending.Len() < len(p) && l.lines.Scan() {
		line := l.lines.Bytes()
		if isComment(string(line[:min(len(line), 3)])) {
			line = bytes.ReplaceAll(line, []byte(`"`), nil)
		}
		l.pending.Write(line)
		l.pending.WriteByte('\n')
	}
	if err := l.lines.Err(); err != nil {
		return 0, err
	}
	return l.pending.Read(p)
}

// splitLines ends a line at \n, \r or \r\n.
func splitLines(data []byte, atEOF bool) (advance int, line []byte, err error) {
	end := lineEnd(data)
	switch {
	case end < 0 && atEOF && len(data) > 0:
		return len(data), data, nil
	case end < 0, data[end] == '\r' && end+1 == len(data) && !atEOF:
		return 0, nil, nil
	case bytes.HasPrefix(data[end:], []byte("\r\n")):
		return end + 2, data[:end], nil
	}
	return end + 1, data[:end], nil
}

// lineEnd is bytes.IndexAny(data, "\r\n"), several times faster.
func lineEnd(data []byte) int {
	const window = 512 // a file with only one of the two is not searched far for the other
	for start := 0; start < len(data); start += window {
		part := data[start:min(start+window, len(data))]
		end := bytes.IndexByte(part, '\n')
		if end >= 0 {
			part = part[:end]
		}
		if cr := bytes.IndexByte(part, '\r'); cr >= 0 {
			end = cr
		}
		if end >= 0 {
			return start + end
		}
	}
	return -1
}
