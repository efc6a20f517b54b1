package main

import (
	"bufio"
	"fmt"
	"os"
	"sort"
)

func main() {
	in := bufio.NewReader(os.Stdin)
	var n, reach int
	fmt.Fscan(in, &n, &reach)
	houses := make([]int, n)
	for i := range houses {
		fmt.Fscan(in, &houses[i])
	}
	sort.Ints(houses)

	lanterns := 0
	for dark := 0; dark < n; lanterns++ {
		lantern := houses[sort.SearchInts(houses, houses[dark]+reach+1)-1]
		dark = sort.SearchInts(houses, lantern+reach+1)
	}
	fmt.Println(lanterns)
}
