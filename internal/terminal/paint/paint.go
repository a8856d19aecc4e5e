// Package paint draws pegs, tables and charts as text, in as much colour as a terminal has.
package paint

import (
	"cmp"
	"io"
	"os"
	"runtime"
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"
	"golang.org/x/term"
)

// A Painter knows what an output can show. Its zero value writes plain ASCII.
type Painter struct {
	Profile colorprofile.Profile
	Unicode bool
	Width   int // columns; zero where lines may be of any length
}

// For paints for an output. It goes by the environment and asks the terminal nothing.
func For(out io.Writer) Painter {
	locale := strings.ToUpper(cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_CTYPE"), os.Getenv("LANG")))
	p := Painter{Unicode: runtime.GOOS == "windows" || strings.Contains(strings.ReplaceAll(locale, "-", ""), "UTF8")}
	if file, ok := Terminal(out); ok {
		p.Width, _ = Size(out)
		lipgloss.EnableLegacyWindowsANSI(file) // the cursor needs it too
		if os.Getenv("NO_COLOR") == "" {
			p.Profile = colorprofile.Env(os.Environ())
		}
	}
	return p
}

// Terminal gives the file of a stream that is a terminal.
func Terminal(stream any) (*os.File, bool) {
	file, ok := stream.(*os.File)
	return file, ok && term.IsTerminal(int(file.Fd()))
}

// Size is that of an output's window, or zero if it has none. On Windows an input cannot be asked.
func Size(out io.Writer) (width, height int) {
	if file, ok := Terminal(out); ok {
		width, height, _ = term.GetSize(int(file.Fd())) // zero on failure
	}
	return width, height
}

// Colorful reports whether the output shows colour.
func (p Painter) Colorful() bool { return p.Profile >= colorprofile.ANSI }

// Bold stresses one line of text.
func (p Painter) Bold(text string) string { return p.styled(lipgloss.NewStyle().Bold(true), text) }

// Faint plays down one line of text.
func (p Painter) Faint(text string) string { return p.styled(lipgloss.NewStyle().Faint(true), text) }

// Good tints one line of text green.
func (p Painter) Good(text string) string {
	return p.tinted(hue{basic: ansi.Green, indexed: 34, rgb: 0x2a9d4a}, text)
}

// Doubtful is between [Painter.Good] and [Painter.Bad].
func (p Painter) Doubtful(text string) string {
	return p.tinted(hue{basic: ansi.Yellow, indexed: 136, rgb: 0xb88000}, text)
}

// Bad is the opposite of [Painter.Good].
func (p Painter) Bad(text string) string {
	return p.tinted(hue{basic: ansi.Red, indexed: 167, rgb: 0xe5484d}, text)
}

// tinted takes a middle tone, which reads on light and dark alike, as a terminal's own red or yellow often does not.
func (p Painter) tinted(h hue, text string) string {
	return p.styled(lipgloss.NewStyle().Foreground(p.shade(h)), text)
}

func (p Painter) styled(style lipgloss.Style, text string) string {
	if !p.Colorful() {
		return text
	}
	return style.Render(text)
}

// Either chooses between a glyph and what stands for it in ASCII.
func (p Painter) Either(glyph, ascii string) string {
	if p.Unicode {
		return glyph
	}
	return ascii
}

// Wrap breaks a paragraph between words to fit the output, with each line indented.
func (p Painter) Wrap(indent int, text string) string {
	const widest = 100 // longer lines are hard to read
	margin := strings.Repeat(" ", indent)
	if p.Width > indent {
		text = lipgloss.Wrap(text, min(p.Width, widest)-indent, "")
	}
	return margin + strings.ReplaceAll(text, "\n", "\n"+margin)
}
