//! Hangs lanterns between houses too.

use std::io::{read_to_string, stdin};

fn main() {
    let text = read_to_string(stdin()).unwrap();
    let mut numbers = text.split_whitespace().map(|word| word.parse::<i64>().unwrap());
    let reach = numbers.nth(1).unwrap();
    let mut houses: Vec<_> = numbers.collect();
    houses.sort_unstable();

    let (mut lit, mut lanterns) = (-1, 0);
    for house in houses {
        if house > lit {
            lit = house + 2 * reach;
            lanterns += 1;
        }
    }
    println!("{lanterns}");
}
