use std::io::{read_to_string, stdin};

fn main() {
    let text = read_to_string(stdin()).unwrap();
    let mut numbers = text.split_whitespace().map(|word| word.parse::<i64>().unwrap());
    let reach = numbers.nth(1).unwrap();
    let mut houses: Vec<_> = numbers.collect();
    houses.sort_unstable();

    let (mut dark, mut lanterns) = (0, 0);
    while dark < houses.len() {
        let lantern = houses[houses.partition_point(|&x| x <= houses[dark] + reach) - 1];
        dark = houses.partition_point(|&x| x <= lantern + reach);
        lanterns += 1;
    }
    println!("{lanterns}");
}
