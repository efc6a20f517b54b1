// Package banrye calls a solver's function, or drives its class. docs/drivers.md has the protocol.
package banrye

import (
	"fmt"
	"io"
	"os"
	"reflect"
	"runtime"
	"strconv"
	"strings"
	"syscall"
)

// Solver says what to call.
type Solver struct {
	// Entry is the function, or the constructor of a class.
	Entry interface{}
	// Methods is nil for a function. Each takes a pointer to the object first.
	Methods map[string]interface{}
	// Nodes has the names of each node type's fields, by the name of the type.
	Nodes map[string][]string
	// ReturnsLength asks for the first argument beside the result.
	ReturnsLength bool
	// TakesRunes and ReturnsRunes say that an int32 is a character, which reflection cannot tell.
	TakesRunes, ReturnsRunes bool
	// HasState says that the solver has variables which outlast a call.
	HasState bool
}

// offsetVariable tells a restarted process where in standard input its call starts.
const offsetVariable = "BANRYE_OFFSET"

// Run answers each line of standard input.
func Run(solver Solver) {
	pause()
	defer reportPanic()
	results := channel("BANRYE_RESULTS")
	size, err := os.Stdin.Seek(0, io.SeekEnd)
	check(err)
	offset, _ := strconv.ParseInt(os.Getenv(offsetVariable), 10, 64)
	calls := newReader(io.NewSectionReader(os.Stdin, offset, size-offset))
	for offset+calls.taken < size {
		if calls.taken > 0 && solver.HasState {
			if runtime.GOOS == "windows" {
				// A process cannot replace itself there.
				_, err := results.WriteString("!alone\n")
				check(err)
				return
			}
			restart(offset + calls.taken)
		}
		_, err := results.Write(append(solver.answer(calls), '\n'))
		check(err)
		calls.skipLine()
	}
}

// restart starts the program anew in this process, which is the only way to reset its variables.
func restart(offset int64) {
	check(os.Setenv(offsetVariable, strconv.FormatInt(offset, 10)))
	check(syscall.Exec(os.Args[0], os.Args, os.Environ()))
}

// A refusal is the line that stands in for a result. It is thrown with panic.
type refusal string

func (solver Solver) answer(calls *reader) (line []byte) {
	defer func() {
		switch thrown := recover().(type) {
		case nil:
		case refusal:
			line = []byte(thrown)
		default:
			panic(thrown)
		}
	}()
	nodes := &nodes{fieldNames: solver.Nodes}
	in, out := decoder{calls, nodes, solver.TakesRunes}, &encoder{nodes: nodes, hasRunes: solver.ReturnsRunes}
	if solver.Methods != nil {
		solver.drive(in, out)
	} else {
		solver.call(in, out)
	}
	return out.line
}

// A step is a function with its arguments.
type step struct {
	function  reflect.Value
	arguments []reflect.Value
}

func (it step) run() []reflect.Value {
	if it.function.Type().IsVariadic() {
		return it.function.CallSlice(it.arguments)
	}
	return it.function.Call(it.arguments)
}

func (solver Solver) call(in decoder, out *encoder) {
	entry := in.step(solver.Entry, 0)
	collect()
	resume()
	results := entry.run()
	pause()
	if len(entry.arguments) > 0 && (len(results) == 0 || solver.ReturnsLength) {
		results = append(results, entry.arguments[0])
	}
	out.results(results)
}

func (solver Solver) drive(in decoder, out *encoder) {
	in.nextItem()
	constructor := in.step(solver.Entry, 0)
	var steps []step
	for in.nextItem() {
		in.nextItem()
		method := solver.Methods[in.text()]
		in.nextItem()
		steps = append(steps, in.step(method, 1))
		in.nextItem()
	}
	collect()
	resume()
	object := constructor.run()[0]
	if object.Kind() != reflect.Ptr {
		pointer := reflect.New(object.Type())
		pointer.Elem().Set(object)
		object = pointer
	}
	out.add("[null")
	for _, next := range steps {
		next.arguments[0] = object
		out.add(",")
		out.results(next.run())
	}
	out.add("]")
	pause()
}

// reportPanic ends the process as the runtime would, but shows only the solver's frames.
func reportPanic() {
	thrown := recover()
	if thrown == nil {
		return
	}
	fmt.Fprintf(os.Stderr, "panic: %v\n\n", thrown)
	callers := make([]uintptr, 100)
	frames := runtime.CallersFrames(callers[:runtime.Callers(0, callers)])
	for frame, hasMore := frames.Next(); hasMore; frame, hasMore = frames.Next() {
		if strings.HasPrefix(frame.Function, "main.") && frame.Function != "main.main" {
			fmt.Fprintf(os.Stderr, "%s(...)\n\t%s:%d\n", frame.Function, frame.File, frame.Line)
		}
	}
	os.Exit(2)
}

// channel is nil where the variable is not set.
func channel(variable string) *os.File {
	descriptor, err := strconv.Atoi(os.Getenv(variable))
	if err != nil {
		return nil
	}
	if descriptor == 1 {
		return os.Stdout
	}
	// Only Windows has this variable.
	if handle, err := strconv.Atoi(os.Getenv(variable + "_HANDLE")); err == nil {
		descriptor = handle
	}
	return os.NewFile(uintptr(descriptor), variable)
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}
