package banrye

import (
	"bufio"
	"io"
	"strconv"
	"strings"
)

// A reader reads the JSON of calls, which banrye wrote and so is well formed.
type reader struct {
	source *bufio.Reader
	// taken counts the bytes that were read.
	taken int64
}

func newReader(source io.Reader) *reader {
	return &reader{source: bufio.NewReader(source)}
}

func (in *reader) peek() byte {
	next, err := in.source.Peek(1)
	check(err)
	return next[0]
}

func (in *reader) take() byte {
	next, err := in.source.ReadByte()
	check(err)
	in.taken++
	return next
}

func (in *reader) skipLine() {
	for in.take() != '\n' {
	}
}

// nextItem steps into the list or map that starts here, or on to its next item, if it has one.
func (in *reader) nextItem() bool {
	sign := in.take()
	if (sign == '[' || sign == '{') && (in.peek() == ']' || in.peek() == '}') {
		sign = in.take()
	}
	return sign != ']' && sign != '}'
}

// raw gives the value that starts here as it is written.
func (in *reader) raw() string {
	var text []byte
	for depth, isQuoted := 0, false; ; {
		next := in.peek()
		switch {
		case isQuoted && next == '\\':
			text = append(text, in.take())
		case next == '"':
			isQuoted = !isQuoted
		case isQuoted:
		case depth == 0 && strings.IndexByte(",:]}", next) >= 0:
			return string(text)
		case next == '[' || next == '{':
			depth++
		case next == ']' || next == '}':
			depth--
		}
		text = append(text, in.take())
	}
}

// text reads a string. Each escape that banrye writes is one of Go's too.
func (in *reader) text() string {
	text, err := strconv.Unquote(in.raw())
	check(err)
	return text
}
