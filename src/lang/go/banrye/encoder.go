package banrye

import (
	"fmt"
	"math"
	"reflect"
	"strconv"
	"strings"
)

const mostDepth = 1000

// An encoder writes the line that answers a call.
type encoder struct {
	line     []byte
	nodes    *nodes
	hasRunes bool
}

func (out *encoder) add(text string) {
	out.line = append(out.line, text...)
}

// results writes null for no result, and a list for several.
func (out *encoder) results(values []reflect.Value) {
	switch len(values) {
	case 0:
		out.add("null")
	case 1:
		out.write(values[0], 0)
	default:
		out.list(len(values), func(index int) { out.write(values[index], 1) })
	}
}

func (out *encoder) list(length int, writeItem func(index int)) {
	out.add("[")
	for index := 0; index < length; index++ {
		if index > 0 {
			out.add(",")
		}
		writeItem(index)
	}
	out.add("]")
}

func (out *encoder) write(value reflect.Value, depth int) {
	if depth > mostDepth {
		panic(refusal("!result too-deep"))
	}
	switch value.Kind() {
	case reflect.Bool:
		out.line = strconv.AppendBool(out.line, value.Bool())
	case reflect.Int, reflect.Int8, reflect.Int16, reflect.Int32, reflect.Int64:
		if out.hasRunes && value.Kind() == reflect.Int32 {
			out.text(string(rune(value.Int())))
		} else {
			out.line = strconv.AppendInt(out.line, value.Int(), 10)
		}
	case reflect.Uint, reflect.Uint16, reflect.Uint32, reflect.Uint64:
		out.line = strconv.AppendUint(out.line, value.Uint(), 10)
	case reflect.Uint8:
		// A byte is LeetCode's character.
		out.text(string(rune(value.Uint())))
	case reflect.Float32, reflect.Float64:
		out.float(value.Float(), value.Type().Bits())
	case reflect.String:
		out.text(value.String())
	case reflect.Slice, reflect.Array:
		out.list(value.Len(), func(index int) { out.write(value.Index(index), depth+1) })
	case reflect.Map:
		out.entries(value, depth)
	case reflect.Ptr, reflect.Interface:
		if value.IsNil() {
			out.add("null")
		} else if out.nodes.has(value.Type()) {
			out.nodes.write(out, value, depth)
		} else {
			out.write(value.Elem(), depth+1)
		}
	default:
		if value.Type() != nestedType {
			panic(refusal("!result type\t" + typeName(value.Type())))
		}
		out.write(reflect.ValueOf(value.Interface().(NestedInteger).content()), depth)
	}
}

func (out *encoder) entries(value reflect.Value, depth int) {
	out.add("{")
	for index, key := range value.MapKeys() {
		if index > 0 {
			out.add(",")
		}
		out.text(fmt.Sprint(key))
		out.add(":")
		out.write(value.MapIndex(key), depth+1)
	}
	out.add("}")
}

func (out *encoder) float(number float64, bits int) {
	word := strconv.FormatFloat(number, 'g', -1, bits)
	if math.IsInf(number, 0) {
		word = strings.TrimPrefix(word, "+") + "inity"
	} else if !strings.ContainsAny(word, ".eN") {
		word += ".0"
	}
	out.add(word)
}

func (out *encoder) text(text string) {
	out.add(`"`)
	for _, letter := range text {
		if letter < ' ' || letter == '"' || letter == '\\' {
			out.add(fmt.Sprintf(`\u%04x`, letter))
		} else {
			out.add(string(letter))
		}
	}
	out.add(`"`)
}
