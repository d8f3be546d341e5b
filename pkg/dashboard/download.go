package dashboard

import (
	"bytes"
	"context"
	"mime"
	"net/http"
	"path"
	"strings"
	"time"
	"unicode"
)

// A fileWriter fills a download, and gives the words that name it.
type fileWriter func(context.Context, *visit, *bytes.Buffer) (name []string, err error)

// download sends a file only once it is whole. If it fails, a page says why and leads back to the one at from.
func (s *Server) download(from string, write fileWriter) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		var file bytes.Buffer
		var words []string
		v, err := s.arrive(from, r)
		if err == nil {
			err = s.read(r, func(ctx context.Context) (err error) {
				words, err = write(ctx, v, &file)
				return err
			})
		}
		if err != nil {
			v.Message = err.Error()
			s.render(w, "failed.html", max(statusOf(err), http.StatusBadRequest), v)
			return
		}
		name := fileName(words) + path.Ext(r.URL.Path)
		w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": name}))
		http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(file.Bytes()))
	}
}

// fileName joins words into a name that every system takes.
func fileName(words []string) string {
	const longest = 60 // runes, of up to four bytes
	text := strings.NewReplacer("<=", " le ", ">=", " ge ", "!=", " not ", "<", " lt ", ">", " gt ").Replace(strings.Join(words, " "))
	parts := strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '.' && r != '_' })
	name := []rune(strings.Join(parts, "-"))
	return strings.Trim(string(name[:min(len(name), longest)]), ".-")
}
