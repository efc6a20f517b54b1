package banrye

import (
	"fmt"
	"reflect"
	"strconv"
	"strings"
)

const mostShown = 40

// A decoder reads values straight into the types of a function's parameters.
type decoder struct {
	*reader
	nodes    *nodes
	hasRunes bool
}

// A misfit is the last fields of a refusal that names an argument. It is thrown with panic.
type misfit string

// step reads a list of arguments. The first parameters, as many as skipped, are left open.
func (in decoder) step(function interface{}, skipped int) step {
	signature := reflect.TypeOf(function)
	arguments := make([]reflect.Value, signature.NumIn())
	given := 0
	for ; in.nextItem(); given++ {
		if index := skipped + given; index < len(arguments) {
			arguments[index] = in.argument(given+1, signature.In(index))
		} else {
			in.raw()
		}
	}
	if takes := len(arguments) - skipped; takes != given {
		panic(refusal(fmt.Sprintf("!misfit count\t%d\t%d", takes, given)))
	}
	return step{reflect.ValueOf(function), arguments}
}

func (in decoder) argument(number int, of reflect.Type) reflect.Value {
	defer func() {
		switch thrown := recover().(type) {
		case nil:
		case misfit:
			panic(refusal(fmt.Sprintf("!misfit argument\t%d\t%s\t%s", number, typeName(of), thrown)))
		default:
			panic(thrown)
		}
	}()
	value := reflect.New(of).Elem()
	in.fill(value)
	return value
}

func typeName(of reflect.Type) string {
	return strings.NewReplacer("main.", "", "banrye.", "", "uint8", "byte").Replace(of.String())
}

// fill sets a place that holds its zero value.
func (in decoder) fill(place reflect.Value) {
	of, kind, next := place.Type(), place.Kind(), in.peek()
	switch {
	case next == 'n' && (kind == reflect.Ptr || kind == reflect.Slice || kind == reflect.Interface):
		in.raw()
	case next == '[' && in.nodes.has(of):
		place.Set(in.nodes.read(in, of))
	case kind == reflect.Ptr:
		place.Set(reflect.New(of.Elem()))
		in.fill(place.Elem())
	case of == nestedType:
		place.Addr().Interface().(*NestedInteger).read(in)
	case kind == reflect.Interface && of.NumMethod() == 0:
		place.Set(in.untyped())
	case next == '[' && kind == reflect.Slice:
		in.fillSlice(place)
	case next == '{' && kind == reflect.Map:
		in.fillMap(place)
	default:
		word := in.raw()
		if wanted := in.setScalar(place, word); wanted != "" {
			if letters := []rune(word); len(letters) > mostShown {
				word = string(letters[:mostShown]) + "..."
			}
			panic(misfit(word + "\t" + wanted))
		}
	}
}

// A slice gets no spare capacity, which would hide a solver's slicing past its end.
func (in decoder) fillSlice(place reflect.Value) {
	items, count := reflect.MakeSlice(place.Type(), 4, 4), 0
	for ; in.nextItem(); count++ {
		if count == items.Len() {
			items = resized(items, 2*count)
		}
		in.fill(items.Index(count))
	}
	place.Set(resized(items, count))
}

func resized(items reflect.Value, length int) reflect.Value {
	other := reflect.MakeSlice(items.Type(), length, length)
	reflect.Copy(other, items)
	return other
}

func (in decoder) fillMap(place reflect.Value) {
	place.Set(reflect.MakeMap(place.Type()))
	for in.nextItem() {
		key, item := reflect.New(place.Type().Key()).Elem(), reflect.New(place.Type().Elem()).Elem()
		in.fill(key)
		in.take() // The colon.
		in.fill(item)
		place.SetMapIndex(key, item)
	}
}

// untyped reads a value into the type that its own form suggests.
func (in decoder) untyped() reflect.Value {
	var sample interface{}
	switch in.peek() {
	case '[':
		sample = []interface{}{}
	case '{':
		sample = map[string]interface{}{}
	case '"':
		sample = ""
	case 't', 'f':
		sample = false
	default:
		word := in.raw()
		if integer, err := strconv.Atoi(word); err == nil {
			return reflect.ValueOf(integer)
		}
		number, _ := strconv.ParseFloat(word, 64)
		return reflect.ValueOf(number)
	}
	value := reflect.New(reflect.TypeOf(sample)).Elem()
	in.fill(value)
	return value
}

// setScalar says what was wanted, such as "string", where the word does not fit.
func (in decoder) setScalar(place reflect.Value, word string) string {
	kind := place.Kind()
	text, err := strconv.Unquote(word)
	isText := err == nil
	switch kind {
	case reflect.Int, reflect.Int8, reflect.Int16, reflect.Int32, reflect.Int64:
		bits := place.Type().Bits()
		if letters := []rune(text); in.hasRunes && kind == reflect.Int32 && len(letters) == 1 {
			word = strconv.Itoa(int(letters[0]))
		}
		integer, err := strconv.ParseInt(word, 10, bits)
		place.SetInt(integer)
		return unless(err == nil, "int"+strconv.Itoa(bits))
	case reflect.Uint, reflect.Uint8, reflect.Uint16, reflect.Uint32, reflect.Uint64:
		bits := place.Type().Bits()
		if kind == reflect.Uint8 && isText {
			place.SetUint(uint64((text + " ")[0]))
			return unless(len(text) == 1, "ascii")
		}
		integer, err := strconv.ParseUint(word, 10, bits)
		place.SetUint(integer)
		return unless(err == nil, "uint"+strconv.Itoa(bits))
	case reflect.Float32, reflect.Float64:
		number, err := strconv.ParseFloat(word, 64)
		place.SetFloat(number)
		return unless(err == nil, "number")
	case reflect.Bool:
		place.SetBool(word == "true")
		return unless(word == "true" || word == "false", "boolean")
	case reflect.String:
		place.SetString(text)
		return unless(isText, "string")
	case reflect.Slice:
		return "list"
	}
	return "other"
}

func unless(fits bool, wanted string) string {
	if fits {
		return ""
	}
	return wanted
}
