package banrye

import "reflect"

// NestedInteger is LeetCode's: an integer, or a list of others.
type NestedInteger struct {
	isInteger bool
	integer   int
	list      []*NestedInteger
}

var nestedType = reflect.TypeOf(NestedInteger{})

// IsInteger says whether it holds an integer, and not a list.
func (n NestedInteger) IsInteger() bool { return n.isInteger }

// GetInteger is 0 for a list.
func (n NestedInteger) GetInteger() int { return n.integer }

// GetList is empty for an integer.
func (n NestedInteger) GetList() []*NestedInteger { return n.list }

// SetInteger makes it an integer.
func (n *NestedInteger) SetInteger(value int) { *n = NestedInteger{isInteger: true, integer: value} }

// Add makes it a list, and appends an item.
func (n *NestedInteger) Add(item NestedInteger) { *n = NestedInteger{list: append(n.list, &item)} }

func (n NestedInteger) content() interface{} {
	if n.isInteger {
		return n.integer
	}
	return n.list
}

func (n *NestedInteger) read(in decoder) {
	if n.isInteger = in.peek() != '['; n.isInteger {
		in.fill(reflect.ValueOf(&n.integer).Elem())
	} else {
		in.fill(reflect.ValueOf(&n.list).Elem())
	}
}
