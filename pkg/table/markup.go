package table

import (
	"regexp"
	"strings"
	"sync"
)

// A markup is how one of the formats for people writes a table.
type markup struct {
	start, between, end string // of a row
	rule, foot          string
	bold, underlined    string // formats
	escape, number      func(string) string
	head                func(header string, widths []int, numeric []bool) string
}

func (f Format) markup() *markup {
	switch f {
	case Markdown:
		return &markdown
	case LaTeX:
		return &latex
	}
	return &plain
}

// Note writes a sentence to stand beside a table: a line of text, a paragraph of Markdown or a comment in LaTeX.
func (f Format) Note(text string) string {
	switch text = Printable(text); f {
	case Markdown:
		return "\n" + markdown.escape(text) + "\n"
	case LaTeX:
		return "% " + strings.ReplaceAll(text, "^^", "^ ^") + "\n" // TeX spells any character with ^^
	}
	return text + "\n"
}

func same(text string) string { return text }

var plain = markup{
	between: "  ", bold: "%s", underlined: "%s", escape: same, number: same,
	head: func(header string, _ []int, _ []bool) string { return header },
}

// markdown is GitHub's, which has italics in place of underlining.
var markdown = markup{
	start: "| ", between: " | ", end: " |", bold: "**%s**", underlined: "*%s*", escape: escapeMarkdown, number: same,
	head: func(header string, widths []int, numeric []bool) string {
		for i, width := range widths {
			header += "|" + strings.Repeat("-", max(width, 2)+1) + map[bool]string{false: "-", true: ":"}[numeric[i]]
		}
		return header + "|\n"
	},
}

var markdownEscapes = sync.OnceValue(func() *strings.Replacer {
	pairs := []string{"&", "&amp;", "<", "&lt;", ">", "&gt;"}
	for _, c := range "\\`*_[]|~$" {
		pairs = append(pairs, string(c), `\`+string(c))
	}
	return strings.NewReplacer(pairs...)
})

func escapeMarkdown(text string) string { return markdownEscapes().Replace(text) }

// latex needs the package booktabs.
var latex = markup{
	between: " & ", end: ` \\`, rule: "\\midrule\n", foot: "\\bottomrule\n\\end{tabular}\n",
	bold: `\textbf{\boldmath %s}`, underlined: `\underline{%s}`, escape: escapeLaTeX, number: numberInLaTeX,
	head: func(header string, _ []int, numeric []bool) string {
		alignment := ""
		for _, right := range numeric {
			alignment += map[bool]string{false: "l", true: "r"}[right]
		}
		return `\begin{tabular}{` + alignment + "}\n\\toprule\n" + header + "\\midrule\n"
	},
}

var latexEscapes = sync.OnceValue(func() *strings.Replacer {
	pairs := []string{
		`\`, `\textbackslash{}`, "~", `\textasciitilde{}`, "^", `\textasciicircum{}`, "`", `\textasciigrave{}`, `"`, `\texttt{"}`,
		"<", `\textless{}`, ">", `\textgreater{}`, "|", `\textbar{}`,
		"[", "{[}", "*", "{*}", // at the start of a row, these would be taken for options of \\
		"---", "-{}-{}-{}", "--", "-{}-{}", "''", "'{}'{}", // ligatures
		"ο", "o", "₀", "$_0$", "−", "$-$",
	}
	for _, c := range "&%$#_{}" {
		pairs = append(pairs, string(c), `\`+string(c))
	}
	// pdfLaTeX has these only in formulas.
	symbols := []rune("αβγδεζηθικλμνξπρστυφχψωΓΔΘΛΞΠΣΦΨΩℓ≤≥≠≈∞√")
	for i, name := range strings.Fields(`alpha beta gamma delta varepsilon zeta eta theta iota kappa lambda mu nu xi pi rho sigma tau
		upsilon phi chi psi omega Gamma Delta Theta Lambda Xi Pi Sigma Phi Psi Omega ell le ge ne approx infty surd`) {
		pairs = append(pairs, string(symbols[i]), `$\`+name+"$")
	}
	return strings.NewReplacer(pairs...)
})

func escapeLaTeX(text string) string { return latexEscapes().Replace(text) }

var numeral = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(-?)(?:([\d.]+)(?:e\+?(-?)0*(\d+))?|[iI]nf)`) })

// numberInLaTeX sets as formulas the numbers that have a sign or an exponent, or are infinite.
func numberInLaTeX(text string) string {
	return numeral().ReplaceAllStringFunc(text, func(number string) string {
		switch part := numeral().FindStringSubmatch(number); {
		case part[2] == "":
			return "$" + part[1] + `\infty$`
		case part[4] == "0":
			return "$" + part[1] + part[2] + "$"
		case part[4] != "":
			return "$" + part[1] + part[2] + `\times10^{` + part[3] + part[4] + "}$"
		case part[1] != "":
			return "$" + number + "$"
		}
		return number
	})
}
