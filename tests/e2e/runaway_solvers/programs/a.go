package main

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"time"
)

var global [400 << 20]byte
var kept [][]byte

func touch(bytes []byte) []byte {
	for i := 0; i < len(bytes); i += 1024 {
		bytes[i] = 1
	}
	return bytes
}

func repeat(times int, step func()) {
	for start := time.Now(); times > 0 && time.Since(start) < 10*time.Second; times-- {
		step()
	}
}

func spin() { repeat(1<<62, func() {}) }

func deep(n int) int {
	if n == 0 {
		return 1
	}
	return deep(n - 1)
}

func allocate(keptMb int) {
	kept = make([][]byte, keptMb)
	for i := 0; i < 500; i++ {
		kept[i%keptMb] = touch(make([]byte, 1<<20))
	}
}

func solution(act string) int {
	block := strings.Repeat("x", 65535)
	if strings.HasPrefix(act, "sh ") {
		command := exec.Command("sh", "-c", act[3:])
		command.Stdout, command.Stderr = os.Stdout, os.Stderr
		if command.Run() != nil {
			return 0
		}
	}
	switch act {
	case "spin":
		spin()
	case "sleep":
		time.Sleep(20 * time.Second)
	case "threads":
		go spin()
		time.Sleep(10 * time.Second)
	case "heap":
		allocate(500)
	case "global":
		touch(global[:])
	case "refused":
		kept = append(kept, make([]byte, 1<<47))
	case "churn":
		allocate(40)
	case "deep":
		deep(1000000)
	case "flood":
		repeat(2000, func() { fmt.Println(block) })
	case "persist":
		repeat(4000, func() { fmt.Println(block); time.Sleep(5 * time.Millisecond) })
	case "chatter":
		repeat(2500, func() { fmt.Fprintln(os.Stderr, block) })
	case "babble":
		repeat(1<<62, func() { fmt.Fprintln(os.Stderr, "x") })
	case "throw":
		panic("on purpose")
	case "exit":
		os.Exit(3)
	}
	return 1
}

func main() {
	line, _ := bufio.NewReader(os.Stdin).ReadString('\n')
	fmt.Println(solution(strings.Trim(line, "\"\n")))
}
