package banrye

import (
	"reflect"
	"strconv"
	"strings"
	"unsafe"
)

// nodes builds the nodes of one call from rows of fields, and walks them into such rows.
type nodes struct {
	fieldNames map[string][]string
	// given is indexed by id. A node is made when its id is first seen.
	given []interface{}
	// ids is filled only once a node is returned, since the heap is the solver's until then.
	ids map[interface{}]int
}

// has says whether this is the type of a pointer to a node.
func (all *nodes) has(of reflect.Type) bool {
	return of.Kind() == reflect.Ptr && all.fieldNames[of.Elem().Name()] != nil
}

// fields gives the index of each field, or else the fields of a refusal that names a missing one.
func (all *nodes) fields(of reflect.Type) (indexes []int, missing string) {
	for _, name := range all.fieldNames[of.Elem().Name()] {
		found, ok := of.Elem().FieldByNameFunc(func(own string) bool { return strings.EqualFold(own, name) })
		if !ok {
			return nil, "no-field\t" + of.Elem().Name() + "\t" + name
		}
		indexes = append(indexes, found.Index[0])
	}
	return indexes, ""
}

// field can be read and set even where a solver's own type does not export it.
func field(node reflect.Value, index int) reflect.Value {
	hidden := node.Elem().Field(index)
	return reflect.NewAt(hidden.Type(), unsafe.Pointer(hidden.UnsafeAddr())).Elem()
}

func (all *nodes) read(in decoder, of reflect.Type) reflect.Value {
	indexes, missing := all.fields(of)
	if missing != "" {
		panic(misfit(missing))
	}
	in.nextItem()
	first := all.link(in, of)
	for in.nextItem() {
		in.nextItem()
		node := all.link(in, of)
		for column := 0; in.nextItem(); column++ {
			switch place := field(node, indexes[column]); place.Type() {
			case of:
				place.Set(all.link(in, of))
			case reflect.SliceOf(of):
				for in.nextItem() {
					place.Set(reflect.Append(place, all.link(in, of)))
				}
			default:
				in.fill(place)
			}
		}
	}
	return first
}

func (all *nodes) link(in decoder, of reflect.Type) reflect.Value {
	id, err := strconv.Atoi(in.raw())
	if err != nil {
		return reflect.Zero(of)
	}
	for len(all.given) <= id {
		all.given = append(all.given, nil)
	}
	if all.given[id] == nil {
		all.given[id] = reflect.New(of.Elem()).Interface()
	}
	return reflect.ValueOf(all.given[id])
}

// write writes a row for the first node, and for each that it leads to.
func (all *nodes) write(out *encoder, first reflect.Value, depth int) {
	of := first.Type()
	indexes, missing := all.fields(of)
	if missing != "" {
		panic(refusal("!result " + missing))
	}
	queue, seen := []reflect.Value{first}, map[uintptr]bool{first.Pointer(): true}
	writeLink := func(node reflect.Value) {
		if node.IsNil() {
			out.add("null")
			return
		}
		if !seen[node.Pointer()] {
			seen[node.Pointer()] = true
			queue = append(queue, node)
		}
		out.add(strconv.Itoa(all.id(node.Interface())))
	}
	out.add(`{"#node":"` + of.Elem().Name() + `","rows":[[`)
	for next := 0; next < len(queue); next++ {
		if next > 0 {
			out.add("],[")
		}
		writeLink(queue[next])
		for _, index := range indexes {
			out.add(",")
			switch value := field(queue[next], index); value.Type() {
			case of:
				writeLink(value)
			case reflect.SliceOf(of):
				out.list(value.Len(), func(item int) { writeLink(value.Index(item)) })
			default:
				out.write(value, depth+1)
			}
		}
	}
	out.add("]]}")
}

// id is negative for a node that the solver made.
func (all *nodes) id(node interface{}) int {
	if all.ids == nil {
		all.ids = map[interface{}]int{}
		for id, given := range all.given {
			all.ids[given] = id
		}
	}
	if _, isKnown := all.ids[node]; !isKnown {
		all.ids[node] = -1 - len(all.ids)
	}
	return all.ids[node]
}
